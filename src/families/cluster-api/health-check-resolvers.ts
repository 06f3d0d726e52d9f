import { Edge, Resolver } from '../../../resolvers/declare.js';
import { admitKinds } from '../../view/any-kind.js';
import type { Context } from '../../view/context.js';
import { CapiCluster } from './cluster.js';
import { MACHINE_HEALTH_CHECK } from './names.js';
import { healthChecksByCluster, type MachineHealthCheck } from './remediation.js';
import { CapiClusterType, MachineHealthCheckType } from './schema.js';

@Resolver(() => MachineHealthCheckType)
export class HealthCheckResolver {
  @Edge(() => CapiClusterType, 'The cluster whose machines it checks.')
  cluster({ clusterRef }: MachineHealthCheck, { view }: Context): CapiCluster | undefined {
    return view.graph.get(CapiCluster, clusterRef);
  }
}

@Resolver(() => CapiClusterType)
export class ClusterHealthChecksResolver {
  @Edge(() => [MachineHealthCheckType], 'What replaces its unhealthy machines.')
  healthChecks({ id, source }: CapiCluster, { view }: Context): readonly MachineHealthCheck[] {
    return admitKinds(view, MACHINE_HEALTH_CHECK, source, view.filed(healthChecksByCluster, id));
  }
}
