import { expect, test } from '@jest/globals';
import { isTrue } from '../../src/sandbox/controllers/conditions.js';
import { World } from '../../src/sandbox/controllers/world.js';
import { exampleFleet } from '../../src/sandbox/fleet/example-fleet.js';
import { describeOnUpstream, startPlane } from '../support/control-plane.js';
import { dangling } from './dangling.js';

const now = new Date('2026-06-01T12:00:00Z');
const fleet = exampleFleet(now);

test('the example fleet is the same each time', () => {
  expect(exampleFleet(now)).toEqual(fleet);
});

test('all that is amiss in the example fleet is in the lab', () => {
  const world = new World();
  for (const object of fleet) world.set(object);
  expect(dangling(world)).toEqual(['IPAddressClaim old-ingress -> InClusterIPPool lab-retired']);
  const unavailable = world.all('Cluster').filter((cluster) => !isTrue(cluster, 'Available'));
  expect(unavailable.map(({ metadata }) => metadata.name)).toEqual(['lab-flaky', 'lab-crowded']);
  const waiting = world.all('IPAddressClaim').filter(({ status }) => !status);
  expect(waiting.map(({ spec }) => spec.poolRef.name).sort()).toEqual(['lab-retired', 'lab-small']);
});

describeOnUpstream('the upstream CRDs', () => {
  test('accept the example fleet under strict validation', async () => {
    const plane = await startPlane({
      crds: [
        'capi-v1.14.0',
        'capv-v1.16.1',
        'capkk-pr2409',
        'ipam-incluster-v1.0.3',
        'karmada-2021-12',
        'k8sprovisioner',
      ],
    });
    try {
      // Those folders have no CRD for these two kinds.
      const objects = fleet.filter(
        ({ kind }) => !['VSphereClusterTemplate', 'KubeadmControlPlaneTemplate'].includes(kind),
      );
      const stored = await plane.put(...objects);
      expect(stored).toMatchObject(objects.map(({ metadata, ...content }) => content));
      await expect(plane.patch(objects[0], { spec: { madeUp: true } })).rejects.toThrow('unknown field');
    } finally {
      await plane.stop();
    }
  });
});
