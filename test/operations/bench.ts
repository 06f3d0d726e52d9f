import { expect } from '@jest/globals';
import type { TestPlane } from '../support/control-plane.js';
import type { FaultProxy, ProxiedRequest } from '../support/fault-proxy.js';
import type { TestGateway, Untyped } from '../support/gateway.js';
import { actionsOf, calls, clusterId } from './calls.js';

export interface Rig {
  plane: TestPlane;
  proxy: FaultProxy;
  /** It reaches the API server through the proxy. */
  gateway: TestGateway;
  /** The version at which Cluster API is served. */
  capi: 'v1beta1' | 'v1beta2';
}

export const PASSWORD = 'hunter2-<ssh>-"password"';
export const TOKEN = 'member-token-0123456789';
export const CA = '-----BEGIN CERTIFICATE-----\nMIIB\n-----END CERTIFICATE-----\n';
export const SIZE = { cpuCores: 4, memoryGb: 16, diskGb: 80 };

export const hosts = (count: number, from = 1) =>
  Array.from({ length: count }, (_, index) => ({
    name: `node-${from + index}`,
    address: `10.1.0.${from + index}`,
    user: 'ops',
    password: PASSWORD,
  }));

/** A request that changes what is stored. */
export const isWrite = ({ method, path, query }: ProxiedRequest) =>
  method !== 'GET' && !query.dryRun && !path.endsWith('reviews');

/** Runs `meanwhile` between a mutation's read and its write. */
export async function overtaken<T>(
  bench: Bench,
  mutation: () => Promise<T>,
  meanwhile: () => Promise<unknown>,
) {
  const held = bench.proxy.hold(isWrite);
  const answer = mutation();
  await held.reached;
  await meanwhile();
  held.release();
  return answer;
}

const GROUPS = {
  KubeadmControlPlane: 'controlplane.cluster.x-k8s.io',
  KubeadmConfigTemplate: 'bootstrap.cluster.x-k8s.io',
  IPAddress: 'ipam.cluster.x-k8s.io',
  IPAddressClaim: 'ipam.cluster.x-k8s.io',
};

const API_VERSIONS = {
  KKCluster: 'infrastructure.cluster.x-k8s.io/v1beta1',
  KKMachine: 'infrastructure.cluster.x-k8s.io/v1beta1',
  KKMachineTemplate: 'infrastructure.cluster.x-k8s.io/v1beta1',
  Inventory: 'kubekey.kubesphere.io/v1',
  Config: 'kubekey.kubesphere.io/v1',
  InClusterIPPool: 'ipam.cluster.x-k8s.io/v1alpha2',
  GlobalInClusterIPPool: 'ipam.cluster.x-k8s.io/v1alpha2',
  Secret: 'v1',
  ConfigMap: 'v1',
};

let benches = 0;

export type Bench = Awaited<ReturnType<typeof newBench>>;

/** A namespace of a test's own, and ways to fill it that suit either version of Cluster API. */
export async function newBench({ plane, proxy, gateway, capi }: Rig) {
  const namespace = `bench-${++benches}`;
  await plane.put({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } });
  proxy.reset();
  const api = calls(gateway);
  const old = capi === 'v1beta1';

  const object = (kind: string, name: string, rest: Untyped = {}): Untyped => ({
    apiVersion: API_VERSIONS[kind] ?? `${GROUPS[kind] ?? 'cluster.x-k8s.io'}/${capi}`,
    kind,
    ...rest,
    metadata: { namespace, name, ...rest.metadata },
  });
  const member = {
    apiVersion: 'cluster.karmada.io/v1alpha1',
    kind: 'Cluster',
    metadata: { name: namespace },
  };
  const provisioned = {
    apiVersion: 'k8sprovisioner.appstack.io/v1alpha1',
    kind: 'Cluster',
    metadata: { namespace, name: 'c' },
  };
  const reference = (kind: string, name: string) => {
    const { apiVersion } = object(kind, name);
    return old ? { apiVersion, kind, name } : { apiGroup: apiVersion.split('/')[0], kind, name };
  };
  const owner = (kind: string, name: string) => ({ apiVersion: object(kind, name).apiVersion, kind, name });

  /** Writes as the administrator, then waits until the gateway has heard, as even an empty mutation does. */
  async function put(...objects: Untyped[]) {
    const stored = await plane.put(...objects);
    for (const { apiVersion, kind, metadata } of stored) {
      const id = ['default', apiVersion.split('/')[0], kind, metadata.namespace ?? [], metadata.name]
        .flat()
        .join('/');
      await api.succeed('updateMetadata', { id });
    }
    return stored;
  }

  const inputs = {
    kubeKey: {
      namespace,
      name: 'c',
      version: 'v1.33.5',
      endpoint: { host: '10.1.0.100' },
      hosts: hosts(6),
      controlPlaneReplicas: 3,
      workerReplicas: 2,
    },
    fromClass: {
      namespace,
      name: 'c',
      className: 'standard',
      version: 'v1.33.5',
      controlPlaneReplicas: 3,
      workers: ['a', 'b'].map((name) => ({ name, class: 'small', replicas: 2 })),
      variables: { zone: 'north' },
    },
    provisioner: {
      namespace,
      name: 'c',
      version: 'v1.33.5+rke2r1',
      infraRef: 'harvester',
      workerPools: ['a', 'b'].map((name) => ({ name, quantity: 2, ...SIZE })),
    },
    join: { name: namespace, endpoint: '10.1.0.100:6443', token: TOKEN, caBundle: CA },
    pool: { namespace, name: 'p', ranges: [`10.${benches}.0.10-10.${benches}.0.20`], prefix: 24 },
  };

  function putClass(spec: object = {}, className = 'standard') {
    const template = (kind: string) => ({ [old ? 'ref' : 'templateRef']: owner(kind, 'template') });
    const parts = {
      bootstrap: template('KubeadmConfigTemplate'),
      infrastructure: template('KKMachineTemplate'),
    };
    const workers = (name: string) => [{ class: name, ...(old ? { template: parts } : parts) }];
    const variable = (name: string, required: boolean, openAPIV3Schema: object) => ({
      name,
      required,
      schema: { openAPIV3Schema },
    });
    return plane.put(
      object('ClusterClass', className, {
        spec: {
          infrastructure: template('KKMachineTemplate'),
          controlPlane: template('KubeadmControlPlane'),
          workers: { machineDeployments: workers('small'), machinePools: workers('elastic') },
          variables: [
            variable('zone', true, { type: 'string', enum: ['north', 'south'] }),
            variable('cni', true, { type: 'string', default: 'cilium' }),
            variable('registry', false, { type: 'object' }),
          ],
          ...spec,
        },
      }),
    );
  }

  const machine = (name: string, metadata: object = {}, version = 'v1.33.5') =>
    object('Machine', name, {
      metadata: { labels: { 'cluster.x-k8s.io/deployment-name': 'c-md-0' }, ...metadata },
      spec: {
        clusterName: 'c',
        version,
        bootstrap: { dataSecretName: name },
        infrastructureRef: reference('KKMachine', name),
      },
    });
  const poolRef = { apiGroup: 'ipam.cluster.x-k8s.io', kind: 'InClusterIPPool', name: 'p' };

  return {
    ...api,
    plane,
    proxy,
    gateway,
    namespace,
    old,
    /** The first three numbers of the addresses in `inputs.pool`. */
    network: `10.${benches}.0`,
    id: clusterId(namespace, 'c'),
    inputs,
    member,
    provisioned,
    object,
    owner,
    machine,
    put,
    putClass,
    claim: (name: string, metadata: object = {}) =>
      object('IPAddressClaim', name, { metadata, spec: { poolRef } }),
    address: (name: string, address: string) =>
      object('IPAddress', name, { spec: { address, prefix: 24, poolRef, claimRef: { name } } }),
    get: (kind: string, name: string): Promise<Untyped> => plane.get(object(kind, name)),
    stored: (identity: Untyped): Promise<Untyped> => plane.get(identity),
    patch: (kind: string, name: string, patch: Untyped) => plane.patch(object(kind, name), patch),

    async topologyCluster() {
      await putClass();
      await api.succeed('createClusterFromClass', inputs.fromClass);
    },

    /** Sends a mutation as a dry run, then for real, then again, and holds each to its promise. Gives the real answer. */
    async thrice(name: string, input: object, selection = '') {
      const sent = async (given: object) => {
        const from = proxy.requests.length;
        const payload = await api.succeed(name, given, selection);
        return { payload, requests: proxy.requests.slice(from).filter(isWrite) };
      };
      const preview = await sent({ ...input, dryRun: true });
      expect(preview.requests).toEqual([]);

      const { payload, requests } = await sent(input);
      expect(requests).not.toEqual([]);
      expect(actionsOf(payload)).toEqual(expect.arrayContaining(actionsOf(preview.payload)));
      expect(preview.payload.writes).not.toEqual([]);
      for (const { query } of requests.filter(({ method }) => method !== 'DELETE'))
        expect(query).toMatchObject({ fieldValidation: 'Strict', fieldManager: 'fleetgraph' });

      const repeat = await sent(input);
      expect(new Set(repeat.payload.writes.map(({ action }) => action))).toEqual(new Set(['UNCHANGED']));
      if (name !== 'applyManifests') expect(repeat.requests).toEqual([]);
      return payload;
    },
  };
}
