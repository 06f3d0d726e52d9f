import { groupRef, IPAM2, POOLS } from '../objects.js';
import { sample } from './sample.js';

const pool = sample(POOLS, 'InClusterIPPool', 'near', { addresses: ['10.0.0.0/28'], prefix: 24 });
const poolRef = groupRef(pool);

export default [
  pool,
  sample(POOLS, 'GlobalInClusterIPPool', 'far', { addresses: ['10.1.0.0/28'], prefix: 24 }),
  sample(IPAM2, 'IPAddressClaim', 'vip', { poolRef }, { addressRef: { name: 'vip' } }),
  sample(IPAM2, 'IPAddress', 'vip', { address: '10.0.0.1', prefix: 24, poolRef, claimRef: { name: 'vip' } }),
];
