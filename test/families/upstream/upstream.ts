import { afterAll, beforeAll, test } from '@jest/globals';
import { startPlane, type TestPlane } from '../../support/control-plane.js';
import { using } from '../objects.js';

/** A control plane with no CRDs, on which the tests of the enclosing block install those that a project publishes. */
export function useUpstream() {
  let plane: TestPlane;
  beforeAll(
    async () => void (plane = await startPlane({ crds: 'none', users: [{ name: 'gateway' }] })),
    180_000,
  );
  afterAll(() => plane?.stop());

  return {
    /** Installs these for the tests of the block that it is called in. */
    installed(crds: string[]) {
      beforeAll(() => plane.installCrds(crds), 120_000);
      afterAll(() => plane.removeCrds(crds), 120_000);
    },
    /** A test of a gateway over these objects, with these CRDs installed for as long as it runs. */
    test(name: string, crds: string[], objects, check, options = {}) {
      const run = async () => {
        await plane.installCrds(crds);
        try {
          await plane.put(...objects);
          await using({ kubeconfig: plane.kubeconfig, ...options }, (gateway) => check(gateway, plane));
        } finally {
          await plane.removeCrds(crds);
        }
      };
      test(name, run, 120_000);
    },
  };
}
