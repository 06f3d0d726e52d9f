import { at, flag, text, texts } from '../../base/json.js';
import { Cluster } from '../../model/cluster.js';
import { parseEndpoint, readEndpoint } from '../../model/endpoints.js';
import type { Graph } from '../../model/graph.js';
import { reportedPhase } from '../../model/status.js';
import { type Condition, conditionHolds } from '../../store/conditions.js';
import type { Ref } from '../../store/ids.js';
import { defineIndex, listOf } from '../../store/indexes.js';
import { isKind, SECRET } from '../../store/resource.js';
import { CLUSTER, CLUSTER_CLASS, hasOldStatus, hasPausedAnnotation } from './names.js';
import { readVariables, type Variable } from '../../model/variables.js';

export class CapiCluster extends Cluster {
  readonly typename = 'CapiCluster';
  readonly phase = reportedPhase(this);
  readonly ready = conditionHolds(this.status, hasOldStatus(this) ? 'Ready' : 'Available');
  readonly endpoint = readEndpoint(at(this.spec, 'controlPlaneEndpoint'));
  readonly infrastructureRef = this.readRef(at(this.spec, 'infrastructureRef'));
  readonly controlPlaneRef = this.readRef(at(this.spec, 'controlPlaneRef'));
  readonly provider = providerOf(this.infrastructureRef);

  get paused(): boolean {
    return flag(this.spec, 'paused') === true || hasPausedAnnotation(this);
  }

  /** Of its endpoint, without the brackets of an IPv6 address. */
  get endpointHost(): string | undefined {
    return parseEndpoint(this.endpoint)?.hostname.replace(/^\[|\]$/g, '');
  }

  get topology(): unknown {
    return at(this.spec, 'topology') ?? undefined;
  }

  get clusterClassRef(): Ref | undefined {
    const { topology } = this;
    const name = text(topology, 'classRef', 'name') ?? text(topology, 'class');
    const namespace = text(topology, 'classRef', 'namespace') ?? text(topology, 'classNamespace');
    return this.sibling(CLUSTER_CLASS, name, namespace);
  }

  get variables(): Variable[] {
    return readVariables(this.topology, 'variables');
  }

  get kubeconfigSecretRef(): Ref | undefined {
    return this.sibling(SECRET, `${this.name}-kubeconfig`);
  }

  get podCidrs(): string[] {
    return texts(this.spec, 'clusterNetwork', 'pods', 'cidrBlocks');
  }

  get serviceCidrs(): string[] {
    return texts(this.spec, 'clusterNetwork', 'services', 'cidrBlocks');
  }

  /** A paused topology says that it is not reconciled, though nothing may be waiting. */
  override expects({ type, reason }: Condition): boolean {
    return (
      this.paused && type === 'TopologyReconciled' && /^((Topology)?Reconcile)?Paused$/.test(reason ?? '')
    );
  }

  override get references(): (Ref | undefined)[] {
    return [this.infrastructureRef, this.controlPlaneRef, this.clusterClassRef];
  }
}

/** VSphereCluster is vsphere, and AWSManagedCluster is aws. */
function providerOf(infrastructure: Ref | undefined): string | undefined {
  const name = infrastructure?.kind.replace(/(Managed)?(Cluster|ControlPlane)$/, '').toLowerCase();
  return name === 'kk' ? 'kubekey' : name === '' ? undefined : name;
}

export const allCapiClusters = listOf('capiClusters', CapiCluster);

export const clustersByControlPlane = defineIndex('clustersByControlPlane', CapiCluster, (cluster) => [
  cluster.controlPlaneRef?.id,
]);

export const clustersByInfrastructure = defineIndex('clustersByInfrastructure', CapiCluster, (cluster) => [
  cluster.infrastructureRef?.id,
]);

/** The Cluster API cluster that has the machines of a cluster of any type: that one itself, or its inner cluster. */
export function capiRefOf({ links, registry }: Graph, ref: Ref): Ref | undefined {
  if (isKind(ref, CLUSTER)) return ref;
  const type = registry.findClusterType(ref);
  const cluster = type?.innerCluster && links.get(Cluster, ref);
  return cluster && type.innerCluster?.(links, cluster);
}
