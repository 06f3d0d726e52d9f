import { ActionType } from '../../schema/mutations/payloads.js';
import { CanCreateArgs } from '../../schema/mutations/resources.js';
import { NodePoolType } from '../../schema/node-pool.js';
import { ResourceType } from '../../schema/resource.js';
import type { NodePool } from '../../src/model/cluster.js';
import type { Resource } from '../../src/store/resource.js';
import type { Context } from '../../src/view/context.js';
import { type Action, actionsOfPool, actionsOfResource } from '../../src/writes/actions.js';
import { canCreate, canCreateSomewhere } from '../../src/writes/can-create.js';
import { Edge, Resolver, Root } from '../declare.js';

const ACTIONS = 'The mutations that apply to it, and whether the caller may run each.';

@Resolver(() => ResourceType)
export class ResourceActionsResolver {
  @Root(
    { type: () => Boolean, args: CanCreateArgs },
    'Whether the caller may run this create mutation there.',
  )
  canCreate({ view }: Context, { mutation, source, namespace, anyNamespace }: CanCreateArgs): boolean {
    return anyNamespace && namespace == null
      ? canCreateSomewhere(view, mutation, source ?? undefined)
      : canCreate(view, mutation, source ?? undefined, namespace ?? undefined);
  }

  @Edge(() => [ActionType], ACTIONS)
  actions(resource: Resource, { view }: Context): Action[] {
    return actionsOfResource(view, resource);
  }
}

@Resolver(() => NodePoolType)
export class NodePoolActionsResolver {
  @Edge(() => [ActionType], ACTIONS)
  actions(pool: NodePool, { view }: Context): Action[] {
    return actionsOfPool(view, pool);
  }
}
