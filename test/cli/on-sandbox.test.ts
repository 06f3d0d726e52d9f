import { describe, jest } from '@jest/globals';
import { describeOnControlPlane } from '../support/control-plane.js';
import { readingChecks } from './reading-checks.js';
import { useStage } from './stage.js';
import { upgradeChecks } from './upgrade-checks.js';
import { waitChecks } from './wait-checks.js';

// Some tests take several clusters through an upgrade, one after another.
jest.setTimeout(180_000);

describeOnControlPlane('the commands on the sandbox', () => {
  const stage = useStage();
  // These come first, while the fleet is as it was made.
  describe('reading', () => readingChecks(stage));
  describe('wait', () => waitChecks(stage));
  describe('upgrade', () => upgradeChecks(stage));
});
