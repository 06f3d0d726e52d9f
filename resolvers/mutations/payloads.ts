import { ClusterInterface } from '../../schema/cluster.js';
import {
  ApplyPayload,
  ClusterPayload,
  DeletePayload,
  NodePoolPayload,
  PayloadInterface,
  ResourcePayload,
} from '../../schema/mutations/payloads.js';
import { NodePoolType } from '../../schema/node-pool.js';
import { ResourceType } from '../../schema/resource.js';
import { Cluster, type NodePool } from '../../src/model/cluster.js';
import { Resource } from '../../src/store/resource.js';
import type { Context } from '../../src/view/context.js';
import { findNodePool } from '../../src/view/lookup.js';
import { issueWriteToken } from '../../src/writes/after-write.js';
import type { Outcome } from '../../src/writes/writer.js';
import { Edge, Resolver } from '../declare.js';

export const SHOWN = 'Null if the mutation was refused, or the caller may not see it.';

@Resolver(() => PayloadInterface)
class PayloadResolver {
  @Edge(
    () => String,
    'Send it as the request extension `afterWrite`, and any replica answers with this write in view. Null for a dry run, and for a mutation that was refused before it wrote.',
  )
  writeToken({ facts }: Outcome, context: Context): Promise<string> | undefined {
    return facts && issueWriteToken(context, facts);
  }
}

@Resolver(() => ClusterPayload)
class ClusterPayloadResolver {
  @Edge(() => ClusterInterface, `The cluster. ${SHOWN}`)
  cluster({ ref }: Outcome, { view }: Context): Cluster | undefined {
    return view.graph.get(Cluster, ref);
  }
}

@Resolver(() => NodePoolPayload)
class NodePoolPayloadResolver {
  @Edge(() => NodePoolType, `The pool. ${SHOWN}`)
  nodePool({ pool }: Outcome, { view }: Context): NodePool | undefined {
    return pool && findNodePool(view, pool);
  }

  @Edge(() => ClusterInterface, `The pool's cluster. ${SHOWN}`)
  cluster({ ref }: Outcome, { view }: Context): Cluster | undefined {
    return view.graph.get(Cluster, ref);
  }
}

@Resolver(() => ResourcePayload)
class ResourcePayloadResolver {
  @Edge(() => ResourceType, `The object. ${SHOWN}`)
  resource({ ref }: Outcome, { view }: Context): Resource | undefined {
    return view.graph.get(Resource, ref);
  }
}

@Resolver(() => DeletePayload)
class DeletePayloadResolver {
  @Edge(() => ResourceType, 'Set while finalizers still hold it, or its controller has yet to delete it.')
  resource({ ref }: Outcome, { view }: Context): Resource | undefined {
    return view.graph.get(Resource, ref);
  }
}

@Resolver(() => ApplyPayload)
class ApplyPayloadResolver {
  @Edge(() => [ResourceType], 'Those of the objects that the graph holds and the caller may see.', {
    nullable: false,
  })
  resources({ refs = [] }: Outcome, { view }: Context): Resource[] {
    return refs.flatMap((ref) => view.graph.lenient.get(Resource, ref) ?? []);
  }
}

export const PAYLOAD_RESOLVERS = [
  PayloadResolver,
  ClusterPayloadResolver,
  NodePoolPayloadResolver,
  ResourcePayloadResolver,
  DeletePayloadResolver,
  ApplyPayloadResolver,
] as const;
