import { at, flag, text, texts } from '../../base/json.js';
import { conditionHolds } from '../../store/conditions.js';
import type { Ref } from '../../store/ids.js';
import { defineIndex } from '../../store/indexes.js';
import { Cluster } from '../cluster.js';
import { readEndpoint } from '../endpoints.js';
import { type Failure, reportedFailure, reportedPhase } from '../status.js';
import { CLUSTER_CLASS, hasOldStatus, hasPausedAnnotation, SECRET } from './names.js';

export class CapiCluster extends Cluster {
  readonly typename = 'CapiCluster';
  readonly type = 'CLUSTER_API';
  readonly phase = reportedPhase(this);
  readonly ready = conditionHolds(this.status, hasOldStatus(this) ? 'Ready' : 'Available');
  readonly endpoint = readEndpoint(at(this.spec, 'controlPlaneEndpoint'));
  readonly infrastructureRef = this.readRef(at(this.spec, 'infrastructureRef'));
  readonly controlPlaneRef = this.readRef(at(this.spec, 'controlPlaneRef'));
  readonly provider = providerOf(this.infrastructureRef);

  get paused(): boolean {
    return flag(this.spec, 'paused') === true || hasPausedAnnotation(this);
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

  get kubeconfigSecretRef(): Ref | undefined {
    return this.sibling(SECRET, `${this.name}-kubeconfig`);
  }

  get podCidrs(): string[] {
    return texts(this.spec, 'clusterNetwork', 'pods', 'cidrBlocks');
  }

  get serviceCidrs(): string[] {
    return texts(this.spec, 'clusterNetwork', 'services', 'cidrBlocks');
  }

  get failure(): Failure | undefined {
    return reportedFailure(this);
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

export const clustersByInfrastructure = defineIndex('clustersByInfrastructure', CapiCluster, (cluster) => [
  cluster.infrastructureRef?.id,
]);
