import { expect } from '@jest/globals';
import { TOKEN } from './bench.js';
import { actionsOf, claimId, machineId, poolId } from './calls.js';
import { type Checks, base64 } from './checks.js';

export const RESOURCE_CHECKS: Checks = {
  async createIPPool(bench) {
    const { namespace, ...input } = {
      ...bench.inputs.pool,
      gateway: `${bench.network}.1`,
      excludedRanges: [`${bench.network}.12`],
    };
    const spec = {
      addresses: input.ranges,
      excludedAddresses: input.excludedRanges,
      prefix: 24,
      gateway: input.gateway,
    };
    expect((await bench.thrice('createIPPool', { ...input, namespace }, 'ipPool { total }')).ipPool).toEqual({
      total: '10',
    });
    expect((await bench.get('InClusterIPPool', 'p')).spec).toEqual(spec);
    const { warningDetails } = await bench.thrice('createIPPool', { ...input, name: namespace });
    expect((await bench.get('GlobalInClusterIPPool', namespace)).spec).toEqual(spec);
    expect(warningDetails).toEqual([
      { code: 'POOL_OVERLAP', message: expect.stringContaining(`overlaps InClusterIPPool ${namespace}/p`) },
    ]);
  },

  async updateIPPool(bench) {
    const { network: n } = bench;
    await bench.succeed('createIPPool', bench.inputs.pool);
    const change = {
      addRanges: [`${n}.64/28`, `${n}.100-${n}.110`],
      removeRanges: [`${n}.12-${n}.13`, `${n}.110`],
    };
    await bench.thrice('updateIPPool', { id: poolId(bench.namespace, 'p'), ...change });
    expect((await bench.get('InClusterIPPool', 'p')).spec.addresses).toEqual([
      `${n}.10-${n}.11`,
      `${n}.14-${n}.20`,
      `${n}.64/28`,
      `${n}.100-${n}.109`,
    ]);
  },

  async deleteIPPool(bench) {
    await bench.succeed('createIPPool', bench.inputs.pool);
    await bench.thrice('deleteIPPool', { id: poolId(bench.namespace, 'p') });
    expect(await bench.get('InClusterIPPool', 'p')).toBeUndefined();
  },

  async claimIPAddress(bench) {
    const { namespace } = bench;
    await bench.thrice('claimIPAddress', {
      namespace,
      name: 'vip',
      poolId: poolId(namespace, 'p'),
      clusterId: bench.id,
      annotations: { ipAddress: '10.0.0.5' },
    });
    const { spec, metadata } = await bench.get('IPAddressClaim', 'vip');
    expect(spec).toEqual({ ...bench.claim('vip').spec, clusterName: 'c' });
    expect(metadata.labels).toEqual({ 'cluster.x-k8s.io/cluster-name': 'c' });
    expect(metadata.annotations.ipAddress).toBe('10.0.0.5');
  },

  async claimIPAddresses(bench) {
    const { namespace } = bench;
    const names = ['b', 'a'];
    const input = {
      namespace,
      names,
      poolId: poolId(namespace, 'p'),
      clusterId: bench.id,
      labels: { team: 'x' },
      annotations: { note: 'y' },
      waitSeconds: 0,
    };
    const payload = await bench.thrice('claimIPAddresses', input, 'ipAddressClaims { name }');
    expect(payload.ipAddressClaims).toEqual(names.map((name) => ({ name })));
    for (const name of names) {
      expect(await bench.get('IPAddressClaim', name)).toMatchObject({
        metadata: { labels: { team: 'x', 'cluster.x-k8s.io/cluster-name': 'c' }, annotations: { note: 'y' } },
        spec: { ...bench.claim(name).spec, clusterName: 'c' },
      });
    }
  },

  async releaseIPAddress(bench) {
    await bench.plane.put(bench.claim('vip'), bench.address('vip', `${bench.network}.10`));
    await bench.thrice('releaseIPAddress', { id: claimId(bench.namespace, 'vip') });
    expect(await bench.get('IPAddressClaim', 'vip')).toBeUndefined();
    expect(await bench.get('IPAddress', 'vip')).toBeDefined();
  },

  async updateMetadata(bench) {
    await bench.plane.put(bench.machine('m', { labels: { keep: '1', 'a.io/drop': '2' } }));
    const change = {
      setLabels: { 'a.io/new': '' },
      removeLabels: ['a.io/drop', 'absent'],
      setAnnotations: { a: '~/', b: 'x' },
    };
    const { resource } = await bench.thrice(
      'updateMetadata',
      { id: machineId(bench.namespace, 'm'), ...change },
      'resource { labels annotations }',
    );
    expect(resource).toEqual({ labels: { keep: '1', 'a.io/new': '' }, annotations: change.setAnnotations });
    expect((await bench.get('Machine', 'm')).metadata).toMatchObject(resource);
  },

  async applyManifests(bench) {
    const objects = [bench.claim('vip'), bench.object('Secret', 's', { stringData: { token: TOKEN } })];
    const manifests = objects.map((object) => JSON.stringify(object)).join('\n');
    const payload = await bench.thrice('applyManifests', { manifests }, 'resources { id }');
    expect(actionsOf(payload)).toEqual(['CREATED IPAddressClaim vip', 'CREATED Secret s']);
    expect(payload.resources).toEqual([{ id: claimId(bench.namespace, 'vip') }]);
    expect((await bench.get('IPAddressClaim', 'vip')).spec).toEqual(objects[0].spec);
    expect((await bench.get('Secret', 's')).data).toEqual({ token: base64(TOKEN) });
  },
};
