import { afterAll, afterEach, beforeAll } from '@jest/globals';
import { startPlane } from '../support/control-plane.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import { serve } from '../support/gateway.js';
import { USERS } from './alice.js';
import type { Rig } from './bench.js';

/** A control plane on which no controller runs, and a gateway over it, for the tests of the enclosing block. */
export function useRig() {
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

  return rig;
}
