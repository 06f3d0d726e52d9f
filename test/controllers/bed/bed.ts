import { expect } from '@jest/globals';
import { messageOf } from '../../../src/base/errors.js';
import type { User } from '../../../src/sandbox/control-plane.js';
import { sandboxCrds } from '../../../src/sandbox/crds.js';
import { installCrds } from '../../../src/sandbox/install-crds.js';
import { manifest } from '../../../src/sandbox/manifests.js';
import { ObjectClient } from '../../../src/sandbox/object-client.js';
import { openWorkspace } from '../../../src/sandbox/workspace.js';
import { startPlane } from '../../support/control-plane.js';
import { eventually } from '../../support/eventually.js';
import { serve, type Untyped } from '../../support/gateway.js';
import { callsTo, clusterId } from './calls.js';
import { startInfrastructure } from './infrastructure.js';
import { startManagers } from './managers.js';
import { CLASS, manifestsIn, type NamespaceOptions, WORKER_CLASS } from './manifests.js';
import { providerCrds } from './provider.js';
import { PATIENCE, settle } from './settle.js';
import { conditionOf, expectShape, type Shape } from './shape.js';

const VERSION = 'v1.33.5';

interface ClusterOptions extends NamespaceOptions {
  members: number;
  workers: number;
}

interface BedOptions {
  users?: User[];
  gateway?: Parameters<typeof serve>[0];
}

/** A Machine, as the gateway's answers name it. */
interface MachineName {
  namespace: string;
  name: string;
}

export type Bed = Awaited<ReturnType<typeof startBed>>;

/**
 * Starts a management cluster under Cluster API's real controllers and webhooks, with a gateway in front of it.
 * Tests that each use a namespace of their own can share one bed and run side by side.
 */
export async function startBed(options: BedOptions = {}) {
  const started: (() => Promise<void>)[] = [];
  async function stop() {
    for (const stopPart of started.splice(0).reverse()) await stopPart();
  }
  try {
    return { ...(await assemble(options, (stopPart) => started.push(stopPart))), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function assemble(options: BedOptions, onStop: (stopPart: () => Promise<void>) => void) {
  const plane = await startPlane({ crds: 'none', users: options.users });
  onStop(plane.stop);
  const poolCrds = sandboxCrds().filter(({ metadata }) => metadata.name.includes('inclusterippools.'));
  await installCrds(new ObjectClient(plane.client), [...providerCrds(), ...poolCrds]);

  const workspace = openWorkspace();
  onStop(workspace.close);
  const managers = await startManagers(plane, workspace);

  const failures = new Set<string>();
  const infrastructure = startInfrastructure(plane, (error) => failures.add(messageOf(error)));
  onStop(infrastructure.stop);

  const gateway = await serve({ kubeconfig: plane.kubeconfig, logLevel: 'info', ...options.gateway });
  onStop(gateway.stop);
  const calls = callsTo(gateway);

  /** Adds the controllers' last words about a namespace to a failure. */
  function withLogs<T>(namespace: string, work: Promise<T>): Promise<T> {
    return work.catch((error) => {
      const logs = [managers.logs(namespace), '--- the simulated infrastructure', ...failures].join('\n');
      throw new Error(`${messageOf(error)}\n\n${logs}`, { cause: error });
    });
  }

  /** Retries a check for as long as the controllers may take over one change. */
  const until = <T>(namespace: string, check: () => T | Promise<T>) =>
    withLogs(namespace, eventually(check, PATIENCE));

  /** The Machine as the API server has it, or undefined when it is gone. */
  const machine = ({ namespace, name }: MachineName): Promise<Untyped> =>
    plane.get(manifest('Machine', { namespace, name }, {}));

  const workloadOf = async (name: MachineName) => infrastructure.workloadOf(await machine(name));

  /** Makes a namespace with a ClusterClass that is ready for use, and returns the makers of its other manifests. */
  async function prepareNamespace(namespace: string, namespaceOptions?: NamespaceOptions) {
    const manifests = manifestsIn(namespace, namespaceOptions);
    await plane.put(...manifests.addressPools, ...manifests.clusterClass());
    await until(namespace, async () => {
      const stored = await plane.get(manifest('ClusterClass', { namespace, name: CLASS }, {}));
      expect(conditionOf(stored, 'VariablesReady')).toMatchObject({ status: 'True' });
      const { clusterClass } = await gateway.query(
        'query ($id: ID!) { clusterClass: node(id: $id) { id } }',
        {
          id: `default/cluster.x-k8s.io/ClusterClass/${namespace}/${CLASS}`,
        },
      );
      expect(clusterClass).not.toBeNull();
    });
    return manifests;
  }

  return {
    /** The management cluster's API server, as its administrator. */
    plane,
    gateway,
    ...calls,
    machine,
    until,

    namespace: prepareNamespace,

    /**
     * Makes a namespace, and in it a running cluster of the same name from the class, with the pool `general`.
     * It is for tests of what comes later, so it goes by the API server first and only then waits for `settled`.
     */
    async cluster(name: string, { members, workers, ...namespaceOptions }: ClusterOptions) {
      await prepareNamespace(name, namespaceOptions);
      await calls.mutate('createClusterFromClass', {
        namespace: name,
        name,
        className: CLASS,
        version: VERSION,
        controlPlaneReplicas: members,
        workers: [{ name: 'general', class: WORKER_CLASS, replicas: workers }],
      });
      const id = clusterId(name, name);
      const shape: Shape = {
        controlPlane: { replicas: members, version: VERSION },
        workers: { general: { replicas: workers, version: VERSION } },
      };
      await until(name, () => expectShape(plane, name, name, shape));
      await withLogs(name, settle(plane, gateway, id, shape));
      return { id, shape };
    },

    /** Call it straight after a mutation. It fails if the first `settled: true` comes before the shape does. */
    settle: (clusterId: string, shape: Shape) =>
      withLogs(clusterId.split('/').at(-2), settle(plane, gateway, clusterId, shape)),

    /** The workload cluster's API server stays up, even when every member is off. */
    powerOff: async (name: MachineName) => (await workloadOf(name)).setPower(name.name, false),
    powerOn: async (name: MachineName) => (await workloadOf(name)).setPower(name.name, true),

    /** Puts the pod `default/guarded-NAME` on the Machine's Node. Resolves to a function that lets it be evicted. */
    blockDrain: async (name: MachineName) => (await workloadOf(name)).blockDrain(name.name),
  };
}
