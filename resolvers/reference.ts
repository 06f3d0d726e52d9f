import { ReferenceStateEnum, ReferenceType } from '../schema/reference.js';
import { ResourceType } from '../schema/resource.js';
import type { ReferenceState } from '../src/model/graph.js';
import type { Ref } from '../src/store/ids.js';
import type { Resource } from '../src/store/resource.js';
import type { Context } from '../src/view/context.js';
import { Edge, Resolver } from './declare.js';

@Resolver(() => ReferenceType)
export class ReferenceResolver {
  @Edge(() => String, "The target's API group, which is empty for the core group.")
  apiGroup(ref: Ref): string {
    return ref.group;
  }

  @Edge(() => String, "The target's kind.")
  kind(ref: Ref): string | undefined {
    return ref.kind || undefined;
  }

  @Edge(() => String, "The target's namespace; null for a cluster-scoped kind.")
  namespace(ref: Ref, { view }: Context): string | undefined {
    return view.graph.reference(ref).namespace;
  }

  @Edge(() => ReferenceStateEnum, 'Whether the target is there, or why not.', { nullable: false })
  state(ref: Ref, { view }: Context): ReferenceState {
    return view.graph.reference(ref).state;
  }

  @Edge(() => ResourceType, 'The target, when `state` is RESOLVED.')
  resource(ref: Ref, { view }: Context): Resource | undefined {
    return view.graph.reference(ref).resource;
  }
}
