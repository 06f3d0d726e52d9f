import { expect, test } from '@jest/globals';
import { type Bench, newBench, type Rig } from './bench.js';
import { deploymentFor, kubeKeyCluster } from './checks.js';

const TEMPLATE = { apiVersion: 'infrastructure.cluster.x-k8s.io/v1beta2', kind: 'VSphereMachineTemplate' };
const from = (name: string) => ({ apiGroup: 'ipam.cluster.x-k8s.io', kind: 'InClusterIPPool', name });

/** The IP pool `p` has three addresses, and each machine claims one from the pool that the variable `network` names. */
async function tightBench(rig: Rig) {
  const bench = await newBench(rig);
  const { namespace, network } = bench;
  await bench.succeed('createIPPool', { ...bench.inputs.pool, ranges: [`${network}.10-${network}.12`] });
  const template = (name: string, ...pools: string[]) => ({
    ...TEMPLATE,
    metadata: { namespace, name },
    spec: { template: { spec: { network: { devices: [{ addressesFromPools: pools.map(from) }] } } } },
  });
  await bench.plane.put(template('single', 'p'), template('double', 'p', 'p'));
  const part = { templateRef: { ...TEMPLATE, name: 'single' } };
  const path = '/spec/template/spec/network/devices/0/addressesFromPools/0/name';
  const selector = { ...TEMPLATE, matchResources: { machineDeploymentClass: { names: ['small'] } } };
  await bench.putClass({
    controlPlane: { machineInfrastructure: part },
    workers: {
      machineDeployments: [
        { class: 'small', infrastructure: part },
        { class: 'v1beta1', template: { infrastructure: { ref: part.templateRef } } },
      ],
    },
    variables: ['zone', 'network'].map((name) => ({ name, schema: { openAPIV3Schema: { type: 'string' } } })),
    patches: [
      {
        definitions: [
          { selector, jsonPatches: [{ op: 'replace', path, valueFrom: { variable: 'network' } }] },
        ],
      },
    ],
  });
  return bench;
}

/** What the dry run says is needed and free, as "NEEDED: FREE". */
async function shortage(caller: Pick<Bench, 'warnings'>, name: string, input: object) {
  const warnings = await caller.warnings(name, { ...input, dryRun: true });
  const figures =
    /^ADDRESSES_SHORT The new machines need (\d+) address(?:es)? from InClusterIPPool \S+\/p, which has (.*?)\. .*/;
  return warnings
    .filter((one) => one.startsWith('ADDRESSES_SHORT'))
    .map((one) => one.replace(figures, '$1: $2'));
}

export function planning(rig: Rig, callerWith) {
  test('a cluster may go to the later versions that its class lists, and to no other', async () => {
    const bench = await newBench(rig);
    const { id, inputs } = bench;
    const versions = ['v1.32.9', 'v1.33.5', 'v1.34.10', 'v1.34.2', 'v1.35.0'];
    const read = async () =>
      (
        await bench.gateway.query(
          `{ cluster(id: "${id}") { availableVersions ... on CapiCluster { clusterClass { versions } } } }`,
        )
      ).cluster;
    await bench.put(...(await bench.putClass()));
    await bench.succeed('createClusterFromClass', inputs.fromClass);
    expect(await read()).toEqual({ availableVersions: null, clusterClass: { versions: [] } });
    await bench.put(...(await bench.putClass({ kubernetesVersions: versions })));
    expect(await read()).toEqual({
      availableVersions: ['v1.34.2', 'v1.34.10', 'v1.35.0'],
      clusterClass: { versions },
    });

    expect(
      await bench.refusals('createClusterFromClass', {
        ...inputs.fromClass,
        name: 'new',
        version: 'v1.33.6',
      }),
    ).toEqual(['INVALID version']);
    const caller = await callerWith(bench, 'clusters');
    const { userErrors } = await caller.call('upgradeCluster', { id, version: 'v1.33.6' });
    expect(userErrors).toEqual([
      { code: 'INVALID', field: ['input', 'version'], message: expect.not.stringContaining('v1.34') },
    ]);
    expect(await caller.query(`{ cluster(id: "${id}") { availableVersions } }`)).toEqual({
      cluster: { availableVersions: null },
    });
    await bench.succeed('upgradeCluster', { id, version: '1.35.0' });
    expect((await read()).availableVersions).toEqual([]);
  });

  test('the dry run of a new cluster or pool counts the addresses that its patched templates claim', async () => {
    const bench = await tightBench(rig);
    const input = bench.inputs.fromClass;
    const pool = { name: 'a', class: 'small' };
    const create = (change: object, caller = bench) =>
      shortage(caller, 'createClusterFromClass', { ...input, ...change });
    expect(await create({})).toEqual(['7: 3 free']);
    expect(await create({ variables: { network: 'elsewhere' } })).toEqual([]);
    expect(await create({ workers: [{ ...pool, autoscaling: { min: 2, max: 9 } }] })).toEqual(['5: 3 free']);
    await bench.succeed('createClusterFromClass', {
      ...input,
      workers: [],
      variables: { network: 'elsewhere' },
    });
    const add = (change: object) =>
      shortage(bench, 'addNodePool', { clusterId: bench.id, ...pool, ...change });
    expect(await add({ replicas: 4 })).toEqual([]);
    expect(await add({ replicas: 4, class: 'v1beta1' })).toEqual(['4: 3 free']);
    expect(await add({ replicas: 4, variables: { network: 'p' } })).toEqual(['4: 3 free']);
  });

  test.each(['ipaddresses', 'inclusterippools', 'vspheremachinetemplates', 'clusterclasses', 'nothing'])(
    'a shortage is told only to a caller who sees all that it is worked out from: without %s',
    async (hidden) => {
      const bench = await tightBench(rig);
      const needed = [
        'clusters',
        'ipaddresses',
        'inclusterippools',
        'vspheremachinetemplates',
        'clusterclasses',
      ];
      const caller = await callerWith(bench, ...needed.filter((resource) => resource !== hidden));
      expect(await shortage(caller, 'createClusterFromClass', bench.inputs.fromClass)).toEqual(
        hidden === 'nothing' ? ['7: 3 free'] : [],
      );
    },
  );

  test('a scale-up counts its new machines, and a rollout its surge, behind the claims that wait', async () => {
    const bench = await tightBench(rig);
    await bench.succeed('createClusterFromClass', bench.inputs.fromClass);
    const infrastructureRef = {
      apiGroup: 'infrastructure.cluster.x-k8s.io',
      kind: TEMPLATE.kind,
      name: 'single',
    };
    const deployment = (name: string, maxSurge: unknown) => {
      const rollout = { strategy: { rollingUpdate: { maxSurge } } };
      const template = { spec: { ...bench.machine('m').spec, infrastructureRef } };
      return { ...deploymentFor(bench, name, { rollout, template }), status: { replicas: 2 } };
    };
    const own = deployment('own', 1);
    await bench.put(
      deployment('a', '100%'),
      deployment('b', undefined),
      { ...own, metadata: { ...own.metadata, labels: {} } },
      bench.address('one', `${bench.network}.10`),
    );
    const [{ id }, a, before] = [bench, `${bench.id}/deployments/a`, '2026-03-01T09:30:00Z'];

    expect(await shortage(bench, 'scaleNodePool', { id: a, replicas: 4 })).toEqual([]);
    expect(await shortage(bench, 'scaleNodePool', { id: a, replicas: 5 })).toEqual(['3: 2 free']);
    expect(await shortage(bench, 'updateNodePool', { id: a, autoscaling: { min: 6, max: 9 } })).toEqual([
      '4: 2 free',
    ]);
    expect(await shortage(bench, 'updateCluster', { id, setVariables: { network: 'p' } })).toEqual([
      '3: 2 free',
    ]);
    expect(await shortage(bench, 'upgradeCluster', { id, version: 'v1.34.1' })).toEqual([]);

    await bench.put(bench.claim('waiting'));
    const behind = ['2: 2 free and 1 claim waiting'];
    expect(await shortage(bench, 'upgradeCluster', { id, version: 'v1.34.1' })).toEqual(behind);
    expect(await shortage(bench, 'restartNodePool', { id: a, before })).toEqual(behind);
    expect(await shortage(bench, 'restartNodePool', { id: `${id}/deployments/b`, before })).toEqual([]);
    const retemplate = { id: `${id}/deployments/c-own`, machineTemplate: 'double' };
    // Each of its two machines claims one more, and the last old one still holds its own.
    const doubled = ['3: 2 free and 1 claim waiting'];
    expect(await shortage(bench, 'updateNodePool', retemplate)).toEqual(doubled);
    expect(await shortage(bench, 'upgradeNodePool', { ...retemplate, version: 'v1.33.6' })).toEqual(doubled);

    // An edit that leaves the IP pool needs none of its addresses, and one that moves to it needs them for every machine.
    const network = (name: string) => ({ id, setVariables: { network: name } });
    expect(await shortage(bench, 'updateCluster', network('elsewhere'))).toEqual([]);
    await bench.succeed('updateCluster', network('elsewhere'));
    expect(await shortage(bench, 'updateCluster', network('p'))).toEqual(['4: 2 free and 1 claim waiting']);
    expect(await shortage(bench, 'updateNodePool', { ...network('p'), id: `${id}/deployments/b` })).toEqual(
      behind,
    );
  });

  test('where the template names no IP pool, a new machine is taken to claim what a running one has', async () => {
    const bench = await tightBench(rig);
    await kubeKeyCluster(bench);
    const status = {
      phase: 'Running',
      nodeRef: { name: 'm' },
      conditions: [{ type: 'Ready', status: 'True' }],
    };
    const claim = bench.claim('m', { ownerReferences: [bench.owner('Machine', 'm')] });
    await bench.put(
      { ...bench.machine('m'), status },
      { ...claim, status: { addressRef: { name: 'm' } } },
      bench.address('m', `${bench.network}.10`),
    );
    await bench.plane.patchStatus(bench.object('MachineDeployment', 'c-md-0'), { replicas: 1 });
    await bench.succeed('updateMetadata', {
      id: `default/cluster.x-k8s.io/MachineDeployment/${bench.namespace}/c-md-0`,
    });
    expect(
      await shortage(bench, 'scaleNodePool', { id: `${bench.id}/deployments/c-md-0`, replicas: 4 }),
    ).toEqual(['3: 2 free']);
  });
}
