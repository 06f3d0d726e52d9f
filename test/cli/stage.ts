import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { KubeClient } from '../../src/kube/client.js';
import { loadConnection } from '../../src/kube/credentials.js';
import { manifest } from '../../src/sandbox/manifests.js';
import { ObjectClient } from '../../src/sandbox/object-client.js';
import { type Sandbox, startSandbox } from '../../src/sandbox/sandbox.js';
import { startCommand } from '../support/command.js';
import { eventually } from '../support/eventually.js';
import { serve, type TestClient, type TestGateway, type Untyped } from '../support/gateway.js';

/** Each has these verbs on Cluster API's kinds, in the namespace payments alone. */
const VERBS = { tenant: ['get', 'list', 'watch'], 'no-watch': ['get', 'list', 'patch'], nobody: [] };

/** `directly` and `by --url` are the administrator. The others are users of the gateway. */
type Way = 'directly' | 'by --url' | keyof typeof VERBS;

export const WAYS = ['directly', 'by --url'] as const;
export const idOf = (path: string) => `default/cluster.x-k8s.io/Cluster/${path}`;
export type Stage = ReturnType<typeof useStage>;

/** One sandbox, with a gateway that asks for tokens. */
export function useStage() {
  let client: KubeClient;
  const running: ReturnType<typeof startCommand>[] = [];
  const identityOf = (path: string) =>
    manifest('Cluster', { namespace: path.split('/')[0], name: path.split('/')[1] }, {});

  const stage = {
    sandbox: undefined as Sandbox,
    gateway: undefined as TestGateway,
    admin: undefined as TestClient,
    api: undefined as ObjectClient,

    start(way: Way, args: string[], options: Parameters<typeof startCommand>[1] = {}) {
      const { kubeconfig, controlPlane } = stage.sandbox;
      const source = way === 'directly' ? ['--kubeconfig', kubeconfig] : ['--url', stage.gateway.url];
      const token = way in VERBS ? controlPlane.tokenOf(way) : controlPlane.adminToken;
      const command = startCommand([...args, ...source], {
        ...options,
        env: { FLEETGRAPH_TOKEN: token, ...options.env },
      });
      running.push(command);
      return command;
    },

    async run(way: Way, args: string[], options?: Parameters<typeof startCommand>[1]) {
      const { exited, output } = stage.start(way, args, options);
      return { status: await exited, ...output };
    },

    /** Waits until the gateway shows these fields of the cluster. */
    shows: (path: string, expected: object) =>
      eventually(
        async () => {
          const query = `query ($id: ID!) { cluster(id: $id) { ${Object.keys(expected).join(' ')} } }`;
          expect((await stage.admin.query(query, { id: idOf(path) })).cluster).toMatchObject({ ...expected });
        },
        { timeoutMs: 40_000 },
      ),

    /** A settled cluster of one member and one worker, at v1.33.5, from the namespace's class. */
    async cluster(path: string, labels = {}) {
      const { namespace, name } = identityOf(path).metadata;
      const { spec }: Untyped = await stage.api.get(identityOf('payments/payments-staging'));
      const [pool] = spec.topology.workers.machineDeployments;
      const workers = { machineDeployments: [{ ...pool, replicas: 1 }] };
      const topology = { ...spec.topology, version: 'v1.33.5', workers };
      await stage.api.create(manifest('Cluster', { namespace, name, labels }, { topology }));
      await stage.shows(path, { settled: true, ready: true });
    },

    stored: (path: string): Promise<Untyped> => stage.api.get(identityOf(path)),
    patch: (path: string, mergePatch: Untyped) => stage.api.patch(identityOf(path), mergePatch),
    remove: (path: string) => stage.api.remove(identityOf(path)),
  };

  beforeAll(async () => {
    const users = Object.keys(VERBS).map((name) => ({ name }));
    stage.sandbox = await startSandbox({ stepMs: 10, users, progress: () => undefined });
    const { kubeconfig, controlPlane } = stage.sandbox;
    client = new KubeClient(loadConnection({ kubeconfig }));
    stage.api = new ObjectClient(client);
    for (const [name, verbs] of Object.entries(VERBS).filter(([, some]) => some.length > 0)) {
      const common = {
        apiVersion: 'rbac.authorization.k8s.io/v1',
        metadata: { namespace: 'payments', name },
      };
      const apiGroups = ['cluster.x-k8s.io', 'controlplane.cluster.x-k8s.io'];
      await stage.api.create({ ...common, kind: 'Role', rules: [{ apiGroups, resources: ['*'], verbs }] });
      const binding = { roleRef: { kind: 'Role', name }, subjects: [{ kind: 'User', name }] };
      await stage.api.create({ ...common, kind: 'RoleBinding', ...binding });
    }
    stage.gateway = await serve({ kubeconfig, auth: 'token', logLevel: 'info' });
    stage.admin = stage.gateway.as(controlPlane.adminToken);
    // A claim that cannot be served is only a warning for its first seconds.
    const young = 'filter: { codes: [CLAIM_POOL_MISSING, CLAIM_POOL_EXHAUSTED], severity: WARNING }';
    await eventually(async () =>
      expect(await stage.admin.query(`{ problems(${young}) { totalCount } }`)).toEqual({
        problems: { totalCount: 0 },
      }),
    );
  }, 180_000);
  afterEach(() => Promise.all(running.splice(0).map((command) => command.stop('SIGKILL'))));
  afterAll(async () => {
    await stage.gateway?.stop();
    client?.close();
    await stage.sandbox?.stop();
  });
  return stage;
}
