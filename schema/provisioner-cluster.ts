import { ObjectType } from 'type-graphql';
import type { GeneratedAccount } from '../src/families/provisioner/cluster.js';
import type { Ref } from '../src/store/ids.js';
import { CLUSTER } from './cluster.js';
import { Maybe } from './declare.js';
import { ReferenceType } from './reference.js';
import { DateTime } from './scalars.js';

@ObjectType('ProvisionerCluster', { implements: CLUSTER, description: 'A k8sprovisioner cluster.' })
export class ProvisionerClusterType {
  @Maybe(() => Boolean, 'Whether its control plane is highly available.') controlPlaneHA?: boolean;
  @Maybe(() => String, 'The name of the infrastructure that it runs on. It states no kind.')
  infraRef?: string;
  @Maybe(() => GeneratedAccountType, 'The account that was made for it.') generatedAccount?: GeneratedAccount;
}

@ObjectType('GeneratedAccount', {
  description: 'The account that k8sprovisioner makes on Harvester for a cluster.',
})
class GeneratedAccountType {
  @Maybe(() => String, 'The name of the ServiceAccount.') serviceAccountName?: string;
  @Maybe(() => ReferenceType, 'The Secret that holds its token.') secretRef?: Ref;
  @Maybe(() => DateTime, 'When its token expires.') tokenExpiresAt?: string;
}
