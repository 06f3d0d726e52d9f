import { INFRA1, KUBEKEY, MARKER } from '../objects.js';
import { sample } from './sample.js';

const job = { playbook: 'create.yaml', project: { token: MARKER } };

export default [
  sample(INFRA1, 'KKCluster', 'kk', {
    controlPlaneEndpoint: { host: '10.2.0.1', port: 6443 },
    inventoryRef: { name: 'kk' },
  }),
  sample(INFRA1, 'KKMachine', 'kk', { config: { password: MARKER } }),
  sample(KUBEKEY, 'Inventory', 'kk', {
    hosts: { one: { connector: { host: '10.2.0.2', password: MARKER } } },
  }),
  sample(KUBEKEY, 'Pipeline', 'kk', job),
  sample(KUBEKEY, 'Playbook', 'kk', job),
];
