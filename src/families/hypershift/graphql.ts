import { Edge, Resolver } from '../../../resolvers/declare.js';
import { CLUSTER_INTERFACES } from '../../../schema/cluster.js';
import { Maybe, ObjectOf } from '../../../schema/declare.js';
import type { Context } from '../../view/context.js';
import { CapiCluster } from '../cluster-api/cluster.js';
import { CapiClusterType } from '../cluster-api/schema.js';
import { hostedClusterOf, innerClusterOf } from './edges.js';
import { HostedCluster, isPaused } from './models.js';

@ObjectOf<HostedCluster>(
  'HostedCluster',
  'A HyperShift cluster. It is `ready` by its Available condition, and its `version` is the lowest of its kubelets.',
  CLUSTER_INTERFACES,
)
export class HostedClusterType {
  @Maybe(() => String, 'The image of the OpenShift release that it should run.') releaseImage?: string;
  @Maybe(() => String, 'The OpenShift release. `version` stays the Kubernetes version.')
  releaseVersion?: string;
}

@Resolver(() => HostedClusterType)
export class HostedClusterResolver {
  @Edge(() => Boolean, 'Whether its controllers have been told to leave it alone.', { nullable: false })
  paused(hosted: HostedCluster, { view: { graph } }: Context): boolean {
    return isPaused(hosted, graph);
  }

  @Edge(() => CapiClusterType, 'The Cluster API cluster that HyperShift makes for its machines.')
  capiCluster(hosted: HostedCluster, { view: { graph } }: Context): CapiCluster | undefined {
    return graph.get(CapiCluster, innerClusterOf(graph.links, hosted));
  }
}

@Resolver(() => CapiClusterType)
export class InnerClusterResolver {
  @Edge(() => HostedClusterType, 'The HyperShift cluster that it was made for, which is the one to change.')
  hostedCluster(cluster: CapiCluster, { view: { graph } }: Context): HostedCluster | undefined {
    return graph.get(HostedCluster, hostedClusterOf(graph.links, cluster));
  }
}
