import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { ObjectClient } from '../../../src/sandbox/object-client.js';
import { installCrds } from '../../../src/sandbox/install-crds.js';
import { describeOnUpstream, startPlane, type TestPlane } from '../../support/control-plane.js';
import { openCrdOf, readCrds } from '../../support/crds.js';
import { serve, type TestGateway } from '../../support/gateway.js';
import { CAPI1, CAPI2, idOf } from '../objects.js';
import { objectsOf, PROVIDERS, type State, versionIn } from './control-planes.js';

const EXPECTED: Record<State, { health: string; settled: boolean }> = {
  healthy: { health: 'HEALTHY', settled: true },
  rolling: { health: 'PROGRESSING', settled: false },
  down: { health: 'DOWN', settled: false },
};
const STATES = Object.keys(EXPECTED) as State[];
const RELEASES = { [CAPI1]: 'capi-v1.10.10', [CAPI2]: 'capi-v1.14.0' };
const AWS_POOLS = 'capa-v2.11.1/infrastructure.cluster.x-k8s.io_awsmanagedmachinepools.yaml';

describeOnUpstream("each provider's control plane, on the published CRDs", () => {
  describe.each(Object.entries(RELEASES))('under %s', (capi, release) => {
    const providers = PROVIDERS.filter((provider) => provider.capi === capi);
    const rows = providers.flatMap((provider, position) =>
      STATES.map((state) => {
        const namespace = `${state}-${position}`;
        const objects = objectsOf(provider, state).map((found) => ({
          ...found,
          metadata: { ...found.metadata, namespace },
        }));
        return { name: provider.name, provider, state, objects };
      }),
    );
    let plane: TestPlane;
    let gateway: TestGateway;

    beforeAll(async () => {
      const core = ['clusters', 'machines', 'machinepools'].map(
        (plural) => `${release}/cluster.x-k8s.io_${plural}.yaml`,
      );
      const crds = [...core, AWS_POOLS, ...providers.flatMap(({ crd }) => crd ?? [])];
      plane = await startPlane({ crds });
      const objects = rows.flatMap((row) => row.objects);
      const published = new Set(readCrds(crds).map(({ spec }) => spec.names.kind));
      const others = new Map(
        objects.filter(({ kind }) => !published.has(kind)).map((found) => [found.kind, found]),
      );
      await installCrds(new ObjectClient(plane.client), [...others.values()].map(openCrdOf));
      await plane.put(...objects);
      gateway = await serve({ kubeconfig: plane.kubeconfig });
    }, 240_000);
    afterAll(async () => {
      await gateway?.stop();
      await plane?.stop();
    });

    test.each(rows)('$name, $state', async ({ provider, state, objects }) => {
      const { cluster } = await gateway.query(
        'query ($id: ID!) { cluster(id: $id) { health settled version nodePools { health } problems { message } } }',
        { id: idOf(objects[1]) },
      );
      expect(cluster).toMatchObject({ ...EXPECTED[state], version: versionIn(provider, state) });
      expect(cluster.nodePools[0].health).toBe(EXPECTED[state].health);
      if (state === 'down') expect(cluster.problems).not.toEqual([]);
      else expect(cluster.problems).toEqual([]);
    });

    test('a field that a CRD lacks is refused, so these objects invent none', async () => {
      const [controlPlane] = rows[0].objects;
      const invented = {
        ...controlPlane,
        metadata: { name: 'invented', namespace: 'default' },
        status: { invented: 1 },
      };
      await expect(plane.put(invented)).rejects.toThrow(/unknown field "status.invented"/);
    });
  });
});
