import { MARKER } from '../objects.js';
import { sample } from './sample.js';

const HYPERSHIFT = 'hypershift.openshift.io/v1beta1';

export default [
  sample(HYPERSHIFT, 'HostedCluster', 'hosted', {
    infraID: 'hosted-x7k2p',
    configuration: { proxy: { httpProxy: `http://user:${MARKER}@proxy.example.com` } },
    etcd: {
      managed: { storage: { restoreSnapshotURL: [`https://backups.example.com/etcd?signature=${MARKER}`] } },
    },
  }),
  sample(HYPERSHIFT, 'NodePool', 'general', { clusterName: 'hosted', replicas: 2 }),
];
