import { defineMutation } from '../../../resolvers/mutations/declare.js';
import { ClusterPayload } from '../../../schema/mutations/payloads.js';
import { toCreate, toUpdate } from '../../writes/mutation.js';
import { CapiCluster } from '../cluster-api/cluster.js';
import { AddKubeKeyHostsInput, CreateKubeKeyClusterInput } from './inputs.js';
import { KKCluster } from './kk-cluster.js';
import { CONFIG, INVENTORY, PIPELINE } from './names.js';
import { addKubeKeyHosts } from './writes/add-hosts.js';
import { createKubeKeyCluster, KUBEKEY_KINDS } from './writes/create.js';

export const kubekeyMutations = [
  defineMutation({
    name: 'createKubeKeyCluster',
    description:
      'Creates a cluster on existing hosts, with all its objects, in the shape of KubeKey that the source serves.',
    input: CreateKubeKeyClusterInput,
    payload: ClusterPayload,
    plan: createKubeKeyCluster,
    // The shape that needs an Inventory and a Config is the one that came with Pipelines.
    needs: ({ namespace, discovery }) =>
      toCreate(
        namespace,
        ...KUBEKEY_KINDS,
        ...(discovery.find(PIPELINE.group, PIPELINE.kind) ? [INVENTORY, CONFIG] : []),
      ),
  }),
  defineMutation({
    name: 'addKubeKeyHosts',
    description: 'Gives a KubeKey cluster more hosts, for it to scale onto.',
    input: AddKubeKeyHostsInput,
    payload: ClusterPayload,
    plan: addKubeKeyHosts,
    offer(links, resource) {
      const kkCluster =
        resource instanceof CapiCluster ? links.get(KKCluster, resource.infrastructureRef) : resource;
      if (!(kkCluster instanceof KKCluster)) return undefined;
      const written = kkCluster.hostsIn === 'inventoryRef' ? kkCluster.inventoryRef : kkCluster;
      return written && { needs: [['get', resource], ['get', kkCluster], ...toUpdate(written)] };
    },
  }),
];
