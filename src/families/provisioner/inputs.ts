import { Int } from 'type-graphql';
import { Always, Defaulted, Input } from '../../../schema/declare.js';
import { CreateClusterInput } from '../../../schema/mutations/inputs.js';
import { MachineSizeInput } from '../../../schema/mutations/node-pools.js';

@Input('WorkerPoolInput', "A pool of a provisioner's cluster.")
class WorkerPoolInput extends MachineSizeInput {
  @Always(() => String, 'Its name within the cluster.') name!: string;
  @Always(() => Int, 'How many machines it has.') quantity!: number;
}

@Input('CreateProvisionerClusterInput', 'A k8sprovisioner cluster.')
export class CreateProvisionerClusterInput extends CreateClusterInput {
  @Always(() => String, 'The name of the infrastructure that it runs on.') infraRef!: string;
  @Defaulted(() => Boolean, false, 'Whether its control plane is highly available.') controlPlaneHA!: boolean;
  @Always(() => [WorkerPoolInput], 'Its pools of workers.') workerPools!: WorkerPoolInput[];
}
