import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { addOnCrd, addOns, sandboxConfig } from '../../src/sandbox/add-ons.js';
import { startControllers } from '../../src/sandbox/controllers/controllers.js';
import { exampleFleet } from '../../src/sandbox/fleet/example-fleet.js';
import { installCrds } from '../../src/sandbox/install-crds.js';
import { ObjectClient } from '../../src/sandbox/object-client.js';
import { defaultFamilies } from '../../src/index.js';
import { serveProcess } from '../support/command.js';
import { describeOnControlPlane, startPlane } from '../support/control-plane.js';
import { readDocuments } from '../support/crds.js';
import { eventually } from '../support/eventually.js';
import { connect } from '../support/gateway.js';
import { CLAIM, claimantRights, poolIn } from './claims.js';
import { CHART, describeWithHelm, EVERYTHING, helm, render } from './helm.js';

const RESTRICTED = { 'pod-security.kubernetes.io/enforce': 'restricted' };
const KINDS_READ = '{ sources { name kinds { kind state message } } }';

describeWithHelm('the Helm chart', () => {
  describeOnControlPlane('on an API server', () => {
    const pool = poolIn('storefront');
    const cleanups = [];
    let plane, controllers;

    beforeAll(async () => {
      plane = await startPlane({ users: [{ name: 'claimant' }, { name: 'stranger' }] });
      await plane.put(...readDocuments('test/deploy/monitoring-crds.yaml'));
      await plane.put(...exampleFleet(new Date()), pool.object, ...claimantRights('storefront', 'claimant'));
      for (const name of ['dry-run', 'whole', 'narrow', 'two-sources', 'team-b'])
        await plane.put({ apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels: RESTRICTED } });
      controllers = startControllers({ client: plane.client, stepMs: 5, only: 'allocator', onError() {} });
    }, 120_000);
    afterEach(async () => {
      for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
    });
    afterAll(async () => {
      await controllers?.stop();
      await plane?.stop();
    });

    /** Installs a release, and gives a token of its service account. */
    async function install(namespace: string, values = {}): Promise<string> {
      const env = { KUBECONFIG: plane.kubeconfig, KUBECACHEDIR: join(plane.folder, 'helm-cache') };
      helm(['upgrade', '--install', 'fleetgraph', CHART, `--namespace=${namespace}`], values, env);
      const path = `/api/v1/namespaces/${namespace}/serviceaccounts/fleetgraph/token`;
      const { token } = (await plane.request({ method: 'POST', path, body: { spec: {} } })).body.status;
      await eventually(async () =>
        expect(await rulesOf(token, 'storefront')).toContain('watch machines.cluster.x-k8s.io'),
      );
      return token;
    }

    async function rulesOf(token: string, namespace: string): Promise<string[]> {
      const path = '/apis/authorization.k8s.io/v1/selfsubjectrulesreviews';
      const { body } = await plane.request({ method: 'POST', path, token, body: { spec: { namespace } } });
      return body.status.resourceRules.flatMap(({ verbs, apiGroups, resources }) =>
        verbs.flatMap((verb) =>
          apiGroups.flatMap((group) => resources.map((name) => `${verb} ${name}.${group}`)),
        ),
      );
    }

    /** Does the kubelet's part for the stored Deployment, with its mounts under a folder and its port on loopback. */
    async function runPod(namespace: string, token: string, secrets = {}) {
      const identity = {
        apiVersion: 'apps/v1',
        kind: 'Deployment',
        metadata: { namespace, name: 'fleetgraph' },
      };
      const { containers, volumes } = (await plane.get(identity)).spec.template.spec;
      const [{ args, env, volumeMounts = [], readinessProbe, livenessProbe }] = containers;
      const root = mkdtempSync(join(plane.folder, 'pod-'));
      for (const { name, mountPath } of volumeMounts) {
        const { secret, configMap } = volumes.find((volume) => volume.name === name);
        const stored =
          configMap &&
          (await plane.get({
            apiVersion: 'v1',
            kind: 'ConfigMap',
            metadata: { namespace, name: configMap.name },
          }));
        for (const [key, content] of Object.entries<string>(stored?.data ?? secrets[secret.secretName])) {
          const file = join(root, mountPath, key);
          mkdirSync(dirname(file), { recursive: true });
          writeFileSync(file, content);
        }
      }
      expect(args[0]).toBe('serve');
      const pod = await serveProcess(
        [
          ...args.slice(1).map((arg) => arg.replace('=/etc/', `=${root}/etc/`)),
          '--host=127.0.0.1',
          '--port=0',
        ],
        {
          env: {
            ...Object.fromEntries(env.map(({ name, value }) => [name, value])),
            KUBECONFIG: plane.writeKubeconfig({ token }),
          },
        },
      );
      cleanups.push(() => pod.stop());
      const { url } = pod.client;
      for (const { httpGet } of [readinessProbe, livenessProbe])
        expect((await fetch(url + httpGet.path)).status).toBe(200);
      const as = (callerToken?: string) => {
        const client = connect(url, { token: callerToken });
        cleanups.push(() => client.close());
        return client;
      };
      return { ...pod, as };
    }

    /** The kinds that each source reads. All that are installed must be in sync. */
    async function expectInSync(client) {
      const { sources } = await client.query(KINDS_READ);
      const kinds = sources
        .flatMap((source) => source.kinds)
        .filter(({ state }) => state !== 'NOT_INSTALLED');
      expect(kinds.filter(({ state }) => state !== 'SYNCED')).toEqual([]);
      return kinds.map(({ kind }) => kind);
    }

    async function expectClaimToBeServed(pod, name: string) {
      const input = { namespace: 'storefront', name, poolId: pool.id, waitSeconds: 30 };
      const claimant = pod.as(plane.tokenOf('claimant'));
      const feed = claimant.subscribe(
        'subscription { ipAddressClaimChanges { type ipAddressClaim { name ipAddress { address } } } }',
      );
      await feed.synced();

      const refused = await pod.as(plane.tokenOf('stranger')).query(CLAIM, { input });
      expect(refused.claimIPAddress).toMatchObject({ writes: [], userErrors: [expect.anything()] });
      const { claimIPAddress } = await claimant.query(CLAIM, { input });
      expect(claimIPAddress).toMatchObject({ writes: [{ action: 'CREATED' }], userErrors: [] });
      const { address } = claimIPAddress.ipAddressClaim.ipAddress;
      expect(address).toMatch(/^10\.9\./);
      await feed.until(
        ({ ipAddressClaim: claim }) => claim?.name === name && claim.ipAddress?.address === address,
      );
      const [audit] = await pod.printed(/^.*"user":"claimant".*$/m);
      expect(JSON.parse(audit)).toMatchObject({
        msg: 'mutation',
        requestId: expect.any(String),
        outcome: ['OK'],
      });
    }

    test.each([
      ['its defaults', {}],
      ['every option', EVERYTHING],
    ])(
      'passes a server-side dry run with %s, and its pod meets the restricted standard',
      async (_, values) => {
        const { objects, one } = render(values, 'dry-run');
        const { metadata, spec } = one('Deployment').spec.template;
        const pod = {
          apiVersion: 'v1',
          kind: 'Pod',
          metadata: { ...metadata, namespace: 'dry-run', name: 'p' },
          spec,
        };
        const file = join(plane.folder, 'rendered.yaml');
        writeFileSync(file, [...objects, pod].map((object) => stringify(object)).join('---\n'));
        const output = await eventually(() =>
          plane.kubectl(
            'create',
            '--dry-run=server',
            '--validate=strict',
            '--warnings-as-errors',
            '-f',
            file,
          ),
        );
        expect(output.match(/created \(server dry run\)/g)).toHaveLength(objects.length + 1);
      },
    );

    test('lets its account get, list and watch the fleet and ask for reviews, and nothing else', async () => {
      const token = await install('whole');
      const everyones = await rulesOf(plane.tokenOf('stranger'), 'whole');
      const own = (await rulesOf(token, 'whole')).filter((rule) => !everyones.includes(rule));
      const kinds = defaultFamilies.flatMap(({ kinds, followed = [] }) => [...kinds, ...followed]);
      const groups = kinds.map(({ group }) => group);
      const readsFleet = (rule) => groups.includes(/^(?:get|list|watch) [^.]+\.(.*)$/.exec(rule)?.[1]);
      expect(own.filter((rule) => !readsFleet(rule)).sort()).toEqual([
        'create subjectaccessreviews.authorization.k8s.io',
        'create tokenreviews.authentication.k8s.io',
      ]);
      for (const path of ['secrets', 'secrets/any'])
        expect((await plane.request({ path: `/api/v1/namespaces/whole/${path}`, token })).status).toBe(403);
    });

    test("answers queries, claims and subscriptions with its account's token alone", async () => {
      const pod = await runPod('whole', await install('whole'));
      const admin = pod.as(plane.adminToken);
      expect(await expectInSync(admin)).toEqual(
        expect.arrayContaining(['VSphereVM', 'Config', 'MachineSet']),
      );
      const machines = '{ machines(first: 1000) { totalCount nodes { ipAddresses { nodes { address } } } } }';
      const answer = await admin.request(machines);
      expect(answer).toEqual({ data: expect.anything() });
      expect(answer.data.machines.totalCount).toBe(
        (await plane.list('cluster.x-k8s.io/v1beta2', 'Machine')).length,
      );
      expect(answer.data.machines.nodes.flatMap(({ ipAddresses }) => ipAddresses.nodes)).not.toEqual([]);

      expect((await pod.as().request(machines)).errors[0].extensions.code).toBe('UNAUTHENTICATED');
      expect((await pod.as(plane.tokenOf('stranger')).query(machines)).machines.totalCount).toBe(0);
      await expectClaimToBeServed(pod, 'whole');
    });

    test('with `namespaces` and a declared kind, works with no right to any other namespace', async () => {
      await installCrds(new ObjectClient(plane.client), [addOnCrd]);
      await plane.put(...addOns(new Date()));
      const config = { kinds: [{ ...sandboxConfig.kinds[0], crd: stringify(addOnCrd) }] };
      const token = await install('narrow', { namespaces: ['storefront'], config });
      const path = '/apis/cluster.x-k8s.io/v1beta2/namespaces/lab/machines';
      expect((await plane.request({ path, token })).status).toBe(403);

      const pod = await runPod('narrow', token);
      const admin = pod.as(plane.adminToken);
      expect(await expectInSync(admin)).toContain('GlobalInClusterIPPool');
      const { machines } = await admin.query('{ machines { nodes { namespace } } }');
      expect(new Set(machines.nodes.map(({ namespace }) => namespace))).toEqual(new Set(['storefront']));
      const { helmReleases } = await admin.query(
        '{ helmReleases { nodes { spec { chart { spec { chart } } } } } }',
      );
      expect(helmReleases.nodes).toEqual([{ spec: { chart: { spec: { chart: 'cilium' } } } }]);
      await expectClaimToBeServed(pod, 'narrow');
    });

    test('reads a further source from a Secret, and passes its other values on as options', async () => {
      const token = await install('two-sources', {
        sources: [{ name: 'east', secretName: 'east', key: 'config', context: 'fleetgraph-sandbox' }],
        shareToken: true,
        allowKubeconfig: true,
        introspection: false,
        allowedOrigins: ['https://app.example.com'],
        extraArgs: ['--max-depth=3'],
      });
      const config = readFileSync(plane.writeKubeconfig({ token }), 'utf8');
      const pod = await runPod('two-sources', token, { east: { config } });
      const admin = pod.as(plane.adminToken);

      expect((await admin.query('{ sources { name state username } }')).sources).toEqual([
        { name: 'default', state: 'SYNCED', username: 'admin' },
        { name: 'east', state: 'SYNCED', username: 'admin' },
      ]);
      expect((await admin.request('{ __schema { description } }')).errors[0].message).toMatch(
        /introspection/i,
      );
      const { fetchKubeconfig } = await admin.query(
        'mutation { fetchKubeconfig(input: { id: "east/cluster.x-k8s.io/Cluster/lab/absent" }) { userErrors { code } } }',
      );
      expect(fetchKubeconfig.userErrors).toEqual([{ code: 'NOT_FOUND' }]);
      const deep = await admin.request('{ machines { nodes { cluster { name } } } }');
      expect(deep.errors[0].message).toContain('--max-depth');
      const { headers } = await fetch(`${admin.url}/healthz`, {
        headers: { origin: 'https://app.example.com' },
      });
      expect(headers.get('access-control-allow-origin')).toBe('https://app.example.com');
      expect(await admin.metric('source_reachable')).toBe(2);
    });
  });
});
