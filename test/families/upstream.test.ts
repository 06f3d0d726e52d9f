import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { describeOnUpstream, startPlane, type TestPlane } from '../support/control-plane.js';
import { using } from './objects.js';
import { describeClusterApi } from './upstream/cluster-api.suite.js';
import { describeIpam } from './upstream/ipam.suite.js';
import { describeKubeKey } from './upstream/kubekey.suite.js';
import { describeOtherClusters } from './upstream/other-clusters.suite.js';
import { describeProviders } from './upstream/providers.suite.js';

describeOnUpstream('on the CRDs that each project publishes', () => {
  let plane: TestPlane;
  beforeAll(async () => void (plane = await startPlane({ crds: 'none' })), 180_000);
  afterAll(() => plane?.stop());

  const folders = new Set<string>();
  const note = (crds: string[]) => crds.forEach((path) => folders.add(path.split('/')[0]));

  const upstream = {
    /** Installs these for the tests of the block that it is called in. */
    installed(crds: string[]) {
      note(crds);
      beforeAll(() => plane.installCrds(crds), 120_000);
      afterAll(() => plane.removeCrds(crds), 120_000);
    },
    /** A test of a gateway over these objects, with these CRDs installed for as long as it runs. */
    test(name: string, crds: string[], objects, check) {
      note(crds);
      const run = async () => {
        await plane.installCrds(crds);
        try {
          await plane.put(...objects);
          await using({ kubeconfig: plane.kubeconfig }, check);
        } finally {
          await plane.removeCrds(crds);
        }
      };
      test(name, run, 120_000);
    },
  };

  describeClusterApi(upstream);
  describeKubeKey(upstream);
  describeIpam(upstream);
  describeOtherClusters(upstream);
  describeProviders(upstream);

  test('every folder of CRDs has a test', () => {
    const present = readdirSync(process.env.FLEETGRAPH_UPSTREAM_CRDS, { withFileTypes: true });
    const names = present.filter((entry) => entry.isDirectory()).map(({ name }) => name);
    expect([...folders].sort()).toEqual(names.sort());
  });
});
