// The families that a gateway has unless it is given others.
export { clusterApi } from './cluster-api/index.js';
export { hypershift } from './hypershift/index.js';
export { ipam } from './ipam/index.js';
export { karmada } from './karmada/index.js';
export { kubekey } from './kubekey/index.js';
export { provisioner } from './provisioner/index.js';
