import { KARMADA, MARKER } from '../objects.js';
import { sample } from './sample.js';

export default [
  sample(KARMADA, 'Cluster', 'member', {
    syncMode: 'Push',
    proxyURL: `http://user:${MARKER}@proxy.example.com`,
    proxyHeader: { Authorization: MARKER },
  }),
];
