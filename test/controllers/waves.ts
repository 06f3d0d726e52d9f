import { expect, test } from '@jest/globals';
import { manifest } from '../../src/sandbox/manifests.js';
import { runCommand, startCommand } from '../support/command.js';
import type { Untyped } from '../support/gateway.js';
import type { Bed } from './bed/bed.js';
import { ADDRESS_POOL, type NamespaceOptions } from './bed/manifests.js';
import { PATIENCE } from './bed/settle.js';
import { expectShape } from './bed/shape.js';

const [OLD, NEW] = ['v1.33.5', 'v1.34.1'];

/** `fleetgraph upgrade`, on clusters of one member each, beside the other tests of a bed. */
export function waveUpgrades(bedOf: () => Bed) {
  const identityOf = (name: string) => manifest('Cluster', { namespace: name, name }, {});
  const machinesOf = (name: string): Promise<Untyped[]> =>
    bedOf().plane.list('cluster.x-k8s.io/v1beta2', 'Machine', name);
  const wantedBy = async (name: string) =>
    ((await bedOf().plane.get(identityOf(name))) as Untyped).spec.topology.version;
  const expectToRun = (name: string, version: string) =>
    expectShape(bedOf().plane, name, name, {
      controlPlane: { replicas: 1, version },
      workers: { general: { replicas: 0, version } },
    });

  async function cluster(name: string, set: string, options: NamespaceOptions = {}) {
    const { id } = await bedOf().cluster(name, { members: 1, workers: 0, ...options });
    await bedOf().mutate('updateMetadata', { id, setLabels: { set } });
    await bedOf().settle(id, {
      controlPlane: { replicas: 1, version: OLD },
      workers: { general: { replicas: 0, version: OLD } },
    });
  }

  test.concurrent('a wave upgrade that is killed halfway and run again ends right', async () => {
    await Promise.all([cluster('killed-1', 'killed'), cluster('killed-2', 'killed')]);
    const args = ['upgrade', '-l', 'set=killed', '--to', NEW, '--wave-size', '1', '--yes'];
    const first = startCommand([...args, '--kubeconfig', bedOf().plane.kubeconfig]);
    await first.printed(/killed-1: .*of 2 nodes ready/, 120_000).finally(() => first.stop('SIGKILL'));
    const begun = (await machinesOf('killed-1')).find(({ spec }) => spec.version === NEW);
    expect([await first.exited, await wantedBy('killed-2')]).toEqual([null, OLD]);

    const second = startCommand([...args, '--url', bedOf().gateway.url]);
    try {
      await second.printed(
        /Wave 1, already under way +killed-1\/killed-1[^]*Wave 2 of 2/,
        PATIENCE.timeoutMs,
      );
      await expectToRun('killed-1', NEW);
      await second.printed(/\n2 upgraded: /, PATIENCE.timeoutMs);
      expect(await second.exited).toBe(0);
    } finally {
      await second.stop('SIGKILL');
    }
    await expectToRun('killed-2', NEW);
    expect((await machinesOf('killed-1')).map(({ metadata }) => metadata.uid)).toEqual([begun.metadata.uid]);
  });

  test.concurrent('a wave upgrade stops at a cluster that fails, and stops there again', async () => {
    await Promise.all([
      cluster('failing-1', 'failing', { addresses: ['10.33.0.10-10.33.0.20'] }),
      cluster('failing-2', 'failing'),
    ]);
    // No dry run shows this: the new member will wait for an address from a pool that is gone.
    const pool = manifest('InClusterIPPool', { namespace: 'failing-1', name: ADDRESS_POOL }, {});
    await bedOf().plane.remove(pool);
    await bedOf().plane.patch(pool, { metadata: { finalizers: null } });

    for (const source of [`--url=${bedOf().gateway.url}`, `--kubeconfig=${bedOf().plane.kubeconfig}`]) {
      const { status, stdout } = await runCommand([
        'upgrade',
        '-l',
        'set=failing',
        '--to',
        NEW,
        '--yes',
        '--timeout=4m',
        source,
      ]);
      expect(stdout).toMatch(/failing-1 has failed. It is not getting on[^]*CLAIM_POOL_MISSING/);
      expect(stdout).toContain('\n1 failed: failing-1/failing-1\n1 not begun: failing-2/failing-2\n');
      expect([status, await wantedBy('failing-1'), await wantedBy('failing-2')]).toEqual([1, NEW, OLD]);
    }
    await expectToRun('failing-2', OLD);
  });
}
