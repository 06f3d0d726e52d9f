import { afterAll, beforeAll, describe } from '@jest/globals';
import { describeOnControlPlane } from '../support/control-plane.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { grant } from './alice.js';
import type { Bench } from './bench.js';
import { planning } from './planning.js';
import { poolEdits } from './pool-edits.js';
import { useRig } from './rig.js';
import { variableEdits } from './variable-edits.js';

describeOnControlPlane('edits', () => {
  const rig = useRig();

  let gateway: TestGateway;
  beforeAll(async () => void (gateway = await serve({ auth: 'token', kubeconfig: rig.plane.kubeconfig })));
  afterAll(() => gateway?.stop());
  /** A caller who may do anything with these resources, and nothing with any other. */
  const callerWith = (bench: Bench, ...resources: string[]) =>
    grant(bench, [{ apiGroups: ['*'], resources, verbs: ['*'] }], gateway);

  describe('of variables', () => variableEdits(rig, callerWith));
  describe('that are planned', () => planning(rig, callerWith));
  describe('of pools', () => poolEdits(rig, callerWith));
});
