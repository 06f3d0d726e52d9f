import { CAPI2, MARKER } from '../objects.js';
import { sample } from './sample.js';

const variables = [{ name: 'registry', value: { password: MARKER } }];
const workers = { machineDeployments: [{ name: 'general', class: 'small', replicas: 1 }] };
const infrastructureRef = { apiGroup: 'infrastructure.cluster.x-k8s.io', kind: 'VSphereMachine', name: 'm' };
const group = { clusterName: 'plain', replicas: 1, template: { spec: { version: 'v1.33.5' } } };

export default [
  sample(CAPI2, 'ClusterClass', 'standard', { workers: { machineDeployments: [{ class: 'small' }] } }),
  sample(CAPI2, 'Cluster', 'managed', {
    topology: { classRef: { name: 'standard' }, version: 'v1.33.5', variables, workers },
  }),
  sample(CAPI2, 'Cluster', 'plain', {}),
  sample(CAPI2, 'MachineDeployment', 'workers', group),
  sample(CAPI2, 'MachinePool', 'spot', group),
  sample(CAPI2, 'Machine', 'm', { clusterName: 'plain', infrastructureRef }),
  sample(CAPI2, 'MachineHealthCheck', 'workers', { clusterName: 'plain' }, { expectedMachines: 1 }),
];
