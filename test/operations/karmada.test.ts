import { expect, test } from '@jest/globals';
import { describeOnControlPlane } from '../support/control-plane.js';
import { type Bench, newBench, TOKEN } from './bench.js';
import { actionsOf, memberId } from './calls.js';
import { base64 } from './checks.js';
import { useRig } from './rig.js';

const secretOf = ({ object, namespace }: Bench) =>
  object('Secret', namespace, { metadata: { namespace: 'karmada-cluster' } });

describeOnControlPlane('Karmada', () => {
  const rig = useRig();

  test('a Pull member needs its id, and a Push member may do without', async () => {
    const bench = await newBench(rig);
    const pull = { name: bench.namespace, syncMode: 'PULL' };
    for (const id of [undefined, '', 'with space'])
      expect(await bench.refusals('joinKarmadaCluster', { ...pull, memberId: id })).toEqual([
        'INVALID memberId',
      ]);
    const id = `uid-of-${bench.namespace}`;
    expect((await bench.thrice('joinKarmadaCluster', { ...pull, memberId: id })).warnings).toEqual([]);
    expect((await bench.stored(bench.member)).spec).toEqual({ syncMode: 'Pull', id });

    for (const [name, pushed] of [
      [`${bench.namespace}-a`, undefined],
      [`${bench.namespace}-b`, `${id}-b`],
    ]) {
      await bench.succeed('joinKarmadaCluster', { ...bench.inputs.join, name, memberId: pushed });
      expect((await bench.stored({ ...bench.member, metadata: { name } })).spec.id).toBe(pushed);
    }
  });

  test('an id joins under one name, until that member is unjoined', async () => {
    const bench = await newBench(rig);
    const first = { name: bench.namespace, syncMode: 'PULL', memberId: `uid-of-${bench.namespace}` };
    const second = { ...first, name: `${bench.namespace}-again` };
    await bench.succeed('joinKarmadaCluster', first);
    expect(await bench.refusals('joinKarmadaCluster', second)).toEqual(['ALREADY_EXISTS memberId']);
    await bench.succeed('deleteCluster', { id: memberId(first.name) });
    await bench.succeed('joinKarmadaCluster', second);
  });

  test('a Pull join that release 0.1 made with no id can be repeated, and is warned of while it has none', async () => {
    const bench = await newBench(rig);
    const input = { name: 'joined-earlier', syncMode: 'PULL' };
    const annotations = { 'fleetgraph.io/input-digest': '_r03GhYViZo5BdKLBjLcgDX-ERreXumCR8yLsaTsgfE' };
    const member = {
      ...bench.member,
      metadata: { name: input.name, annotations },
      spec: { syncMode: 'Pull' },
    };
    await bench.plane.put(member);
    expect(await bench.warnings('joinKarmadaCluster', input)).toEqual([
      expect.stringMatching(/^WILL_STALL .* has no id/),
    ]);
    await bench.plane.patch(member, { spec: { id: 'set-by-its-agent' } });
    const payload = await bench.succeed('joinKarmadaCluster', input);
    expect([actionsOf(payload), payload.warnings]).toEqual([['UNCHANGED Cluster joined-earlier'], []]);
  });

  test('a Push join with no caBundle stores an empty one, and a repeat adds the key where it is missing', async () => {
    const bench = await newBench(rig);
    const input = { ...bench.inputs.join, caBundle: undefined };
    const data = { token: base64(TOKEN), caBundle: '' };
    expect(await bench.warnings('joinKarmadaCluster', input)).toContainEqual(
      expect.stringMatching(/^OTHER With no certificate/),
    );
    expect((await bench.stored(secretOf(bench))).data).toEqual(data);

    await bench.plane.patch(secretOf(bench), { data: { caBundle: null } });
    for (const dryRun of [true, false]) {
      expect(actionsOf(await bench.succeed('joinKarmadaCluster', { ...input, dryRun })).at(-1)).toBe(
        `UPDATED Secret ${bench.namespace}`,
      );
    }
    expect((await bench.stored(secretOf(bench))).data).toEqual(data);

    const mended = { ...data, caBundle: base64('set by hand') };
    await bench.plane.patch(secretOf(bench), { data: mended });
    await bench.succeed('joinKarmadaCluster', input);
    expect((await bench.stored(secretOf(bench))).data).toEqual(mended);
  });

  test("the dry run of a Push join says that it could not try the Secret's owner, unless that is set", async () => {
    const bench = await newBench(rig);
    const preview = () => bench.warnings('joinKarmadaCluster', { ...bench.inputs.join, dryRun: true });
    expect(await preview()).toContainEqual(
      expect.stringMatching(/^NOT_DRY_RUN Making the Cluster the owner/),
    );
    await bench.succeed('joinKarmadaCluster', bench.inputs.join);
    expect(await preview()).toEqual([]);
  });

  test("unjoining warns that a ready member's workloads are deleted, and an unready one's are left", async () => {
    const bench = await newBench(rig);
    const id = memberId(bench.namespace);
    const unjoin = (dryRun = true) => bench.warnings('deleteCluster', { id, dryRun });
    const report = (status: string) =>
      bench.plane.patchStatus(bench.member, { conditions: [{ type: 'Ready', status }] });
    const left = [expect.stringMatching(/^WORKLOADS_LEFT .* left running/)];
    const removed = expect.stringMatching(/^WORKLOADS_REMOVED Karmada deletes/);
    await bench.succeed('joinKarmadaCluster', bench.inputs.join);
    expect(await unjoin()).toEqual(left);
    await report('False');
    expect(await unjoin()).toEqual(left);
    await report('True');
    expect(await unjoin()).toEqual([removed]);
    await bench.plane.patch(bench.member, { spec: { syncMode: 'Pull' } });
    expect(await unjoin(false)).toEqual([removed, expect.stringMatching(/^OTHER .* registers it again/)]);
    expect(await unjoin(false)).toEqual([]);
  });
});
