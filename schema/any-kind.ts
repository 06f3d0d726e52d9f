import type { Class } from '../src/family.js';
import { feedOf } from './change.js';
import { ForwardArgs } from './connection.js';
import { Always, Arguments, Maybe } from './declare.js';
import { ResourceFilterInput } from './filters.js';
import { declareList, type Signature } from './lists.js';
import { ResourceType } from './resource.js';

export interface OfKindArgs {
  readonly apiGroup: string;
  readonly kind: string;
}

/** The same field, with the arguments that name its kind. */
function ofKind({ type, args }: Signature): Signature {
  @Arguments()
  class Args extends (args as Class) implements OfKindArgs {
    @Always(() => String, 'Their API group, with no version: cluster.x-k8s.io.') apiGroup!: string;
    @Always(() => String, 'Their kind: MachineSet.') kind!: string;
  }
  return { type, args: Args };
}

export const ResourceList = ofKind(declareList('Resource', () => ResourceType, ResourceFilterInput));
export const ResourceFeed = ofKind(feedOf('Resource', 'resource', () => ResourceType, ResourceFilterInput));

@Arguments()
export class KindArgs extends ForwardArgs {
  @Maybe(() => String, 'Take only those of this API group.') apiGroup?: string | null;
  @Maybe(() => String, 'Take only those of this kind.') kind?: string | null;
}

export const ResourcesBelow: Signature = { type: ResourceList.type, args: KindArgs };
