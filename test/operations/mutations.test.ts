import { afterAll, afterEach, beforeAll, describe } from '@jest/globals';
import { describeOnControlPlane, startPlane } from '../support/control-plane.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import { serve } from '../support/gateway.js';
import { actions } from './actions.suite.js';
import { addresses } from './addresses.suite.js';
import { USERS } from './alice.js';
import type { Rig } from './bench.js';
import { callers } from './callers.suite.js';
import { controlPlanes } from './control-planes.suite.js';
import { creation } from './creation.suite.js';
import { dayTwo } from './day-two.suite.js';
import { everyMutation } from './every-mutation.suite.js';
import { karmada } from './karmada.suite.js';
import { kubeKeyStalls } from './kubekey.suite.js';
import { machines } from './machines.suite.js';
import { manifests } from './manifests.suite.js';
import { refusals } from './refusals.suite.js';
import { upgrades } from './upgrades.suite.js';
import { repeats } from './repeats.suite.js';

// The suites share one control plane, on which no controller runs.
describeOnControlPlane('mutations', () => {
  const rig = { capi: 'v1beta2' } as Rig;

  beforeAll(async () => {
    rig.plane = await startPlane({ users: USERS, clientCertificate: true });
    rig.proxy = await startFaultProxy(rig.plane);
    rig.gateway = await serve({ kubeconfig: rig.proxy.kubeconfig });
  });
  afterEach(() => rig.proxy.reset());
  afterAll(async () => {
    await rig.gateway?.stop();
    await rig.proxy?.stop();
    await rig.plane?.stop();
  });

  describe('each', () => everyMutation(rig));
  describe('creation', () => creation(rig));
  describe('repeats', () => repeats(rig));
  describe('Karmada', () => karmada(rig));
  describe('KubeKey of October 2024', () => kubeKeyStalls(rig, false));
  describe('refusals', () => refusals(rig));
  describe('manifests', () => manifests(rig));
  describe('callers', () => callers(rig));
  describe('day two', () => dayTwo(rig));
  describe('machines', () => machines(rig));
  describe('control planes', () => controlPlanes(rig));
  describe('upgrades', () => upgrades(rig));
  describe('actions', () => actions(rig));
  describe('addresses', () => addresses(rig));
});
