import { expect, test } from '@jest/globals';
import { newBench, type Rig } from './bench.js';
import { mutationNames } from './calls.js';
import { CLUSTER_CHECKS } from './cluster-checks.js';
import { KUBECONFIG_CHECKS } from './kubeconfig.js';
import { NODE_POOL_CHECKS } from './node-pool-checks.js';
import { RESOURCE_CHECKS } from './resource-checks.js';

const CHECKS = { ...CLUSTER_CHECKS, ...NODE_POOL_CHECKS, ...RESOURCE_CHECKS, ...KUBECONFIG_CHECKS };

/** The names come from the schema, so a new mutation fails here until it has a check. */
export function everyMutation(rig: Rig, names = mutationNames()) {
  test.each(names)(
    '%s stores what it should, previews that in a dry run, and changes nothing when repeated',
    async (name) => {
      expect(CHECKS).toHaveProperty(name);
      await CHECKS[name](await newBench(rig));
    },
  );
}
