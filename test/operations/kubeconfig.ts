import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { installCrds } from '../../src/sandbox/install-crds.js';
import { ObjectClient } from '../../src/sandbox/object-client.js';
import { idOf, using } from '../families/objects.js';
import { ask, TRANSPORTS } from '../server/transports.js';
import { openCrdOf } from '../support/crds.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { grant } from './alice.js';
import { type Bench, newBench, type Rig } from './bench.js';
import { calls } from './calls.js';
import { base64, type Checks, member, provisionerCluster } from './checks.js';

const KEY = 'the-admin-key-of-c';
const KUBECONFIG = `# für c\nusers: [{ name: admin, user: { token: ${KEY} } }]\n`;

export async function clusterWithKubeconfig(bench: Bench) {
  await bench.plane.put(bench.object('Secret', 'c-kubeconfig', { data: { value: base64(KUBECONFIG) } }));
  await bench.put(bench.object('Cluster', 'c', { spec: { paused: false } }));
  return { id: bench.id };
}

export const KUBECONFIG_CHECKS: Checks = {
  async fetchKubeconfig(bench) {
    const input = await clusterWithKubeconfig(bench);
    expect(await bench.refusals('fetchKubeconfig', input)).toEqual(['UNSUPPORTED']);
    await using({ kubeconfig: bench.plane.kubeconfig, allowKubeconfig: true }, async (gateway) => {
      for (const dryRun of [true, false, false]) {
        expect(
          await calls(gateway).succeed('fetchKubeconfig', { ...input, dryRun }, 'kubeconfig'),
        ).toMatchObject({
          writes: [],
          kubeconfig: dryRun ? null : KUBECONFIG,
        });
      }
    });
  },
};

/** Through a gateway whose own credentials could read any Secret. */
export function kubeconfigs(rig: Rig) {
  const hosted = (namespace: string) => ({
    apiVersion: 'hypershift.openshift.io/v1beta1',
    kind: 'HostedCluster',
    metadata: { namespace, name: 'shop' },
  });
  const mayGet = (resource: string, ...resourceNames: string[]) => ({
    apiGroups: ['*'],
    resources: [resource],
    resourceNames,
    verbs: ['get'],
  });
  const readsOfSecrets = () => rig.proxy.requests.filter(({ path }) => path.includes('/secrets'));
  let gateway: TestGateway;

  beforeAll(async () => {
    await installCrds(new ObjectClient(rig.plane.client), [openCrdOf(hosted('any'))]);
    gateway = await serve({ auth: 'token', kubeconfig: rig.proxy.kubeconfig, allowKubeconfig: true });
  });
  afterAll(() => gateway?.stop());

  test('each call reads the one Secret as the caller, is not to be cached, and is logged without it', async () => {
    const bench = await newBench(rig);
    const { id, namespace } = bench;
    await clusterWithKubeconfig(bench);
    const { token } = await grant(bench, [mayGet('clusters'), mayGet('secrets', 'c-kubeconfig')], gateway);
    const client = gateway.as(token);
    const query = `mutation { fetchKubeconfig(input: { id: "${id}" }) { kubeconfig } }`;
    for (const transport of TRANSPORTS)
      expect(await ask(transport, client, query)).toEqual({
        data: { fetchKubeconfig: { kubeconfig: KUBECONFIG } },
      });
    expect(readsOfSecrets().map(({ path, authorization }) => [path, authorization])).toEqual(
      TRANSPORTS.map(() => [`/api/v1/namespaces/${namespace}/secrets/c-kubeconfig`, `Bearer ${token}`]),
    );

    for (const accept of ['application/json', 'text/event-stream']) {
      const headers = { ...client.headers, accept };
      const response = await fetch(`${client.url}/graphql`, {
        method: 'POST',
        headers,
        body: JSON.stringify({ query }),
      });
      expect(await response.text()).toContain(KEY);
      expect(response.headers.get('cache-control')).toMatch(/^no-store/);
    }
    expect(JSON.parse(gateway.log.findLast((line) => line.includes('"msg":"mutation"')))).toMatchObject({
      mutation: 'fetchKubeconfig',
      user: 'alice',
      cluster: id,
      secret: { namespace, name: 'c-kubeconfig' },
      outcome: ['OK'],
    });
    for (const hidden of [KEY, base64(KUBECONFIG)]) expect(gateway.log.join('')).not.toContain(hidden);
  });

  test("a caller who may not get the Secret is refused, and the gateway's own rights are never tried", async () => {
    const bench = await newBench(rig);
    const input = await clusterWithKubeconfig(bench);
    const caller = await grant(bench, [mayGet('clusters'), mayGet('secrets', 'another')], gateway);
    expect(await caller.refusals('fetchKubeconfig', input)).toEqual(['FORBIDDEN']);
    expect(readsOfSecrets()).toEqual([]);

    // The right can go between its review and the read.
    rig.proxy.fail(({ path }) => path.includes('/secrets'), { status: 403, times: 1 });
    const admin = calls(gateway.as(rig.plane.adminToken));
    expect(await admin.refusals('fetchKubeconfig', input)).toEqual(['FORBIDDEN']);
    expect(readsOfSecrets()).toHaveLength(1);
  });

  test('it says why there is none', async () => {
    const bench = await newBench(rig);
    const { id } = bench;
    const admin = calls(gateway.as(rig.plane.adminToken));
    const refusal = async (input: object) => {
      const { userErrors, kubeconfig } = await admin.call('fetchKubeconfig', input, 'kubeconfig');
      expect(kubeconfig).toBeNull();
      return userErrors.map(({ code, message }) => `${code} ${message}`).join();
    };
    expect(await refusal({ id })).toMatch(/^NOT_FOUND Cluster \S+ does not exist/);
    await bench.put(bench.object('Cluster', 'c', { spec: {} }));
    expect(await refusal({ id })).toMatch(/^NOT_FOUND .*Secret \S+\/c-kubeconfig does not exist/);
    await bench.plane.put(bench.object('Secret', 'c-kubeconfig', { data: { other: base64(KEY) } }));
    expect(await refusal({ id })).toMatch(/^NOT_FOUND .* has no key "value"/);
    expect(await refusal({ id, expectedUid: 'earlier' })).toMatch(/^CONFLICT/);
    expect(await refusal({ id: await member(bench) })).toMatch(/^UNSUPPORTED .* KARMADA/);
    expect(await refusal({ id: await provisionerCluster(bench) })).toMatch(/^UNSUPPORTED .* PROVISIONER/);
    expect(await refusal({ id: `${id}/control-plane` })).toMatch(/^INVALID/);
  });

  test("a HostedCluster's is in the Secret that its status names", async () => {
    const bench = await newBench(rig);
    const cluster = { ...hosted(bench.namespace), status: { kubeconfig: { name: 'way-in' } } };
    await bench.plane.put(
      cluster,
      bench.object('Secret', 'way-in', { data: { kubeconfig: base64(KUBECONFIG) } }),
    );
    const admin = calls(gateway.as(rig.plane.adminToken));
    const { kubeconfig } = await admin.succeed('fetchKubeconfig', { id: idOf(cluster) }, 'kubeconfig');
    expect(kubeconfig).toBe(KUBECONFIG);
  });
}
