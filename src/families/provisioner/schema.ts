import { CLUSTER_INTERFACES } from '../../../schema/cluster.js';
import { Maybe, ObjectOf } from '../../../schema/declare.js';
import { ReferenceType } from '../../../schema/reference.js';
import { DateTime } from '../../../schema/scalars.js';
import type { Ref } from '../../store/ids.js';
import { type GeneratedAccount, ProvisionerCluster } from './cluster.js';

@ObjectOf<ProvisionerCluster>('ProvisionerCluster', 'A k8sprovisioner cluster.', CLUSTER_INTERFACES)
export class ProvisionerClusterType {
  @Maybe(() => Boolean, 'Whether its control plane is highly available.') controlPlaneHA?: boolean;
  @Maybe(() => String, 'The name of the infrastructure that it runs on. It states no kind.')
  infraRef?: string;
  @Maybe(() => GeneratedAccountType, 'The account that was made for it.') generatedAccount?: GeneratedAccount;
}

@ObjectOf<GeneratedAccount>(
  'GeneratedAccount',
  'The account that k8sprovisioner makes on Harvester for a cluster.',
)
class GeneratedAccountType {
  @Maybe(() => String, 'The name of the ServiceAccount.') serviceAccountName?: string;
  @Maybe(() => ReferenceType, 'The Secret that holds its token.') secretRef?: Ref;
  @Maybe(() => DateTime, 'When its token expires.') tokenExpiresAt?: string;
}
