import { PROVISIONER } from '../objects.js';
import { sample } from './sample.js';

export default [
  sample(PROVISIONER, 'Cluster', 'batch', {
    infraRef: 'harvester',
    kubernetesVersion: 'v1.33.5',
    controlPlaneHA: false,
    workerPools: [{ name: 'general', quantity: 1 }],
  }),
];
