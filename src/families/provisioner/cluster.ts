import { at, flag, int, items, text, time } from '../../base/json.js';
import { Cluster, identifyPools, type NodePool } from '../../model/cluster.js';
import type { Phase } from '../../model/status.js';
import type { Ref } from '../../store/ids.js';
import { type GroupKind, SECRET } from '../../store/resource.js';

export const PROVISIONER_CLUSTER: GroupKind = { group: 'k8sprovisioner.appstack.io', kind: 'Cluster' };

export interface GeneratedAccount {
  readonly serviceAccountName: string | undefined;
  readonly secretRef: Ref | undefined;
  readonly tokenExpiresAt: string | undefined;
}

export class ProvisionerCluster extends Cluster {
  readonly typename = 'ProvisionerCluster';
  readonly paused = false;
  readonly provider = undefined;
  readonly endpoint = undefined;
  readonly ready = flag(this.status, 'ready');

  /** Its status has nothing but `ready` to go by. */
  get phase(): Phase {
    if (this.deleting) return 'DELETING';
    return this.ready === undefined ? 'PENDING' : this.ready ? 'PROVISIONED' : 'PROVISIONING';
  }

  get desiredVersion(): string | undefined {
    return text(this.spec, 'kubernetesVersion');
  }

  get controlPlaneHA(): boolean | undefined {
    return flag(this.spec, 'controlPlaneHA');
  }

  get infraRef(): string | undefined {
    return text(this.spec, 'infraRef');
  }

  get generatedAccount(): GeneratedAccount | undefined {
    const account = at(this.status, 'generatedAccount');
    if (!account) return undefined;
    return {
      serviceAccountName: text(account, 'serviceAccountName'),
      secretRef: this.sibling(SECRET, text(account, 'secretRef')),
      tokenExpiresAt: time(account, 'tokenExpiresAt'),
    };
  }

  /** In the order of `spec.workerPools`. */
  get workerPools(): NodePool[] {
    return identifyPools(
      items(this.spec, 'workerPools').map((pool) => ({
        category: 'worker-pools',
        name: text(pool, 'name') ?? 'unnamed',
        role: 'WORKER',
        clusterRef: this,
        nodeCount: { desired: int(pool, 'quantity') },
        desiredVersion: this.desiredVersion,
        autoscaled: false,
        inCluster: true,
        specRef: this,
        resourceVersion: this.resourceVersion,
        machineSize: {
          cpuCores: int(pool, 'cpuCores'),
          memoryGb: int(pool, 'memoryGb'),
          diskGb: int(pool, 'diskGb'),
        },
      })),
    );
  }
}
