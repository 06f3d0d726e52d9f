import { InputType } from 'type-graphql';
import type { Phase } from '../src/model/status.js';
import type { Health } from '../src/problems/health.js';
import { ClusterTypeEnum, HealthEnum } from './cluster.js';
import { Input, Maybe } from './declare.js';
import { PhaseEnum } from './resource.js';

export const COMBINING = 'Fields combine with AND, and the values in a list with OR.';

@Input('ResourceFilter', `Which objects to take. ${COMBINING}`)
export class ResourceFilterInput {
  @Maybe(() => String, 'The name of their source.') source?: string;
  @Maybe(() => [String], 'The namespaces that they may be in.') namespaces?: string[];
  @Maybe(() => String, 'Their exact name.') name?: string;
  @Maybe(() => String, "Part of their name, or of an IPAddress's address, in any case.") search?: string;
  @Maybe(() => String, "As kubectl's -l takes it: env=prod,tier in (web, db).") labelSelector?: string;
}

@InputType()
export abstract class StateFilterInput extends ResourceFilterInput {
  @Maybe(() => [PhaseEnum], 'The phases that they may be in.') phases?: Phase[];
  @Maybe(() => Boolean, 'false also takes those that have not reported.') ready?: boolean;
  @Maybe(() => String, 'A semver range, such as <1.31. Build and distribution suffixes are ignored.')
  version?: string;
  @Maybe(() => String, 'The same, for the version that they should run.') desiredVersion?: string;
}

@Input('ClusterFilter', `Which clusters to take. ${COMBINING}`)
export class ClusterFilterInput extends StateFilterInput {
  @Maybe(() => [ClusterTypeEnum], 'The systems that they may belong to.') types?: string[];
  @Maybe(() => String, 'Their provider, in any case.') provider?: string;
  @Maybe(() => [HealthEnum], 'The states of `health` that they may be in.') healths?: Health[];
}
