import { ID, InputType } from 'type-graphql';
import type { ClusterType, NodeRole } from '../src/families/cluster.js';
import type { Phase } from '../src/families/status.js';
import { ClusterTypeEnum } from './cluster.js';
import { Maybe } from './declare.js';
import { NodeRoleEnum } from './node-pool.js';
import { PhaseEnum } from './resource.js';

const COMBINING = 'Fields combine with AND, and the values in a list with OR.';

@InputType('ResourceFilter', { description: `Which objects to take. ${COMBINING}` })
export class ResourceFilterInput {
  @Maybe(() => String, 'The name of their source.') source?: string;
  @Maybe(() => [String], 'The namespaces that they may be in.') namespaces?: string[];
  @Maybe(() => String, 'Their exact name.') name?: string;
  @Maybe(() => String, "Part of their name, or of an IPAddress's address, in any case.") search?: string;
  @Maybe(() => String, "As kubectl's -l takes it: env=prod,tier in (web, db).") labelSelector?: string;
}

@InputType()
abstract class StateFilterInput extends ResourceFilterInput {
  @Maybe(() => [PhaseEnum], 'The phases that they may be in.') phases?: Phase[];
  @Maybe(() => Boolean, 'false also takes those that have not reported.') ready?: boolean;
  @Maybe(() => String, 'A semver range, such as <1.31. Build and distribution suffixes are ignored.')
  version?: string;
  @Maybe(() => String, 'The same, for the version that they should run.') desiredVersion?: string;
}

@InputType('ClusterFilter', { description: `Which clusters to take. ${COMBINING}` })
export class ClusterFilterInput extends StateFilterInput {
  @Maybe(() => [ClusterTypeEnum], 'The systems that they may belong to.') types?: ClusterType[];
  @Maybe(() => String, 'Their provider, in any case.') provider?: string;
}

@InputType('MachineFilter', { description: `Which machines to take. ${COMBINING}` })
export class MachineFilterInput extends StateFilterInput {
  @Maybe(() => ID, 'The id of their cluster.') clusterId?: string;
  @Maybe(() => NodeRoleEnum, 'What their node is for.') role?: NodeRole;
  @Maybe(() => String, 'The name of their node.') nodeName?: string;
  @Maybe(() => String, 'An address that it reports, has claimed, or has as a KubeKey host.') address?: string;
}

@InputType()
abstract class PooledFilterInput extends ResourceFilterInput {
  @Maybe(() => ID, 'The id of their cluster.') clusterId?: string;
  @Maybe(() => ID, 'The id of their pool.') poolId?: string;
}

@InputType('IPAddressFilter', { description: `Which addresses to take. ${COMBINING}` })
export class IPAddressFilterInput extends PooledFilterInput {
  @Maybe(() => String, 'An address, a range or a CIDR, in any valid spelling.') within?: string;
}

@InputType('IPAddressClaimFilter', { description: `Which claims to take. ${COMBINING}` })
export class IPAddressClaimFilterInput extends PooledFilterInput {
  @Maybe(() => Boolean, 'Whether they name an address.') bound?: boolean;
}
