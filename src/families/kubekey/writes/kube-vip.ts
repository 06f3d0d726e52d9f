import { stringify } from 'yaml';
import type { JsonObject } from '../../../base/json.js';
import { type Address, BITS, formatAddress } from '../../../base/addresses.js';

const IMAGE = 'plndr/kube-vip:v0.5.0';
const KUBECONFIG = '/etc/kubernetes/admin.conf';

/**
 * A kubeadm file: the static pod that holds a control plane's virtual address. KubeKey v3 does not add one.
 */
export function kubeVipFile(address: Address, port: number): JsonObject {
  const settings = {
    address: formatAddress(address),
    port: String(port),
    vip_cidr: String(BITS[address.family]),
    vip_arp: 'true',
    vip_leaderelection: 'true',
    cp_enable: 'true',
    cp_namespace: 'kube-system',
  };
  const pod = {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'kube-vip', namespace: 'kube-system' },
    spec: {
      hostNetwork: true,
      hostAliases: [{ ip: '127.0.0.1', hostnames: ['kubernetes'] }],
      containers: [
        {
          name: 'kube-vip',
          image: IMAGE,
          args: ['manager'],
          env: Object.entries(settings).map(([name, value]) => ({ name, value })),
          securityContext: { capabilities: { add: ['NET_ADMIN', 'NET_RAW'] } },
          volumeMounts: [{ name: 'kubeconfig', mountPath: KUBECONFIG }],
        },
      ],
      volumes: [{ name: 'kubeconfig', hostPath: { path: KUBECONFIG, type: 'FileOrCreate' } }],
    },
  };
  return { path: '/etc/kubernetes/manifests/kube-vip.yaml', owner: 'root:root', content: stringify(pod) };
}
