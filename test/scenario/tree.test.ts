import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { MachineChangesDocument, TreeDocument, WhoHasDocument } from '../generated/operations.js';
import {
  describeOnControlPlane,
  describeOnUpstream,
  startPlane,
  type TestPlane,
} from '../support/control-plane.js';
import { type FaultProxy, startFaultProxy } from '../support/fault-proxy.js';
import { serve, type TestGateway, type Untyped } from '../support/gateway.js';
import { condition, treeOf } from '../support/tree.js';

const RELEASES = [
  { on: describeOnControlPlane, title: 'the compact CRDs', version: 'v1beta2', crds: 'sandbox' as const },
  {
    on: describeOnUpstream,
    title: 'Cluster API 1.10',
    version: 'v1beta1',
    crds: ['capi-v1.10.10', 'capv-v1.13.1', 'ipam-incluster-v1.0.3'],
  },
  {
    on: describeOnUpstream,
    title: 'Cluster API 1.14',
    version: 'v1beta2',
    crds: ['capi-v1.14.0', 'capv-v1.16.1', 'ipam-incluster-v1.0.3'],
  },
];

for (const { on, title, version, crds } of RELEASES) {
  on(`on ${title} (${version})`, () => {
    const tree = treeOf('team', version);
    let plane: TestPlane;
    let proxy: FaultProxy;
    let gateway: TestGateway;

    beforeAll(async () => {
      plane = await startPlane({ crds });
      const other = treeOf('other', version);
      await plane.put(
        tree.pool(),
        tree.cluster('prod'),
        tree.cluster('empty'),
        ...tree.addressedMachine('prod', 'dual', ['10.0.0.10', 'fd00::10']),
        ...tree.addressedMachine('prod', 'single', ['10.0.0.11']),
        ...tree.addressedMachine('prod', 'waiting', []),
        // The same names in another namespace must not be joined to these.
        other.cluster('prod'),
        ...other.addressedMachine('prod', 'single', ['10.9.0.11']),
      );
      proxy = await startFaultProxy(plane);
      gateway = await serve({ kubeconfig: proxy.kubeconfig });
    }, 120_000);

    afterAll(async () => {
      await gateway?.stop();
      await proxy?.stop();
      await plane?.stop();
    });

    /** Joins the API server's own lists, by uid. */
    async function treeInApiServer() {
      const list = (group, kind): Promise<Untyped[]> =>
        plane.list(`${group}cluster.x-k8s.io/${version}`, kind);
      const [clusters, machines, infrastructure, vms, claims, addresses] = await Promise.all([
        list('', 'Cluster'),
        list('', 'Machine'),
        list('infrastructure.', 'VSphereMachine'),
        list('infrastructure.', 'VSphereVM'),
        list('ipam.', 'IPAddressClaim'),
        list('ipam.', 'IPAddress'),
      ]);
      const under = (objects) => (owner) =>
        objects.filter(({ metadata }) =>
          metadata.ownerReferences?.some(({ uid }) => uid === owner.metadata.uid),
        );
      const beside = (objects, { metadata }, nameOf) =>
        objects.filter(
          (found) => found.metadata.namespace === metadata.namespace && nameOf(found) === metadata.name,
        );
      const addressesOf = (machine) =>
        under(infrastructure)(machine)
          .flatMap(under(vms))
          .flatMap(under(claims))
          .flatMap((claim) => beside(addresses, claim, ({ spec }) => spec.claimRef.name))
          .map(({ metadata, spec }) => ({ name: metadata.name, address: spec.address }));
      return clusters.map((cluster) => ({
        name: cluster.metadata.name,
        machines: {
          nodes: beside(machines, cluster, ({ spec }) => spec.clusterName).map((machine) => ({
            name: machine.metadata.name,
            ipAddresses: { nodes: addressesOf(machine) },
          })),
        },
      }));
    }

    describe('one query', () => {
      test("returns the clusters, their machines and each machine's addresses, as the API server holds them", async () => {
        const { clusters } = await gateway.query(TreeDocument);

        expect(clusters.nodes).toEqual(await treeInApiServer());
        expect(
          clusters.nodes.map(({ machines }) =>
            machines.nodes.map(({ ipAddresses }) => ipAddresses.nodes.length),
          ),
        ).toEqual([[1], [], [2, 1, 0]]);
      });

      test.each(['fd00::10', 'FD00:0:0:0:0:0:0:0010', 'fd00::/64', '10.0.0.1 - 10.0.0.10'])(
        'goes back from the address within %s to its claim, pool, machine and cluster',
        async (address) => {
          const { ipAddresses } = await gateway.query(WhoHasDocument, { address });

          expect(ipAddresses.nodes).toEqual([
            {
              claim: { name: address.includes(':') ? 'dual-1-0' : 'dual-0-0' },
              pool: { name: 'nodes' },
              cluster: { name: 'prod' },
              machine: { name: 'dual', cluster: { name: 'prod' } },
            },
          ]);
        },
      );

      test('follows each edge between a pool, a claim, an address, a machine and a cluster, by id', async () => {
        const answer = await gateway.query(
          `query ($pool: ID!, $claim: ID!, $machine: ID!, $cluster: ID!, $address: ID!) {
            ipPool(id: $pool) { ipAddresses { totalCount } ipAddressClaims { totalCount } }
            ipAddressClaim(id: $claim) { bound ipAddress { address } machine { name } cluster { name } pool { name } }
            machine(id: $machine) { apiVersion ipAddressClaims { nodes { name } } infrastructure { kind name } }
            cluster(id: $cluster) { ipAddresses { totalCount } ipAddressClaims { totalCount } }
            ipAddress(id: $address) { address }
            node(id: $address) { __typename id }
          }`,
          {
            pool: tree.id('InClusterIPPool', 'nodes'),
            claim: tree.id('IPAddressClaim', 'single-0-0'),
            machine: tree.id('Machine', 'single'),
            cluster: tree.id('Cluster', 'prod'),
            address: tree.id('IPAddress', 'single-0-0'),
          },
        );

        const three = { ipAddresses: { totalCount: 3 }, ipAddressClaims: { totalCount: 3 } };
        expect(answer).toEqual({
          ipPool: three,
          ipAddressClaim: {
            bound: true,
            ipAddress: { address: '10.0.0.11' },
            machine: { name: 'single' },
            cluster: { name: 'prod' },
            pool: { name: 'nodes' },
          },
          machine: {
            apiVersion: `cluster.x-k8s.io/${version}`,
            ipAddressClaims: { nodes: [{ name: 'single-0-0' }] },
            infrastructure: { kind: 'VSphereMachine', name: 'single-infra' },
          },
          cluster: three,
          ipAddress: { address: '10.0.0.11' },
          node: { __typename: 'IPAddress', id: tree.id('IPAddress', 'single-0-0') },
        });
      });

      test('makes no request to the API server', async () => {
        // Watches, their checks for a restore and the poll of discovery go on by themselves, whether or not anyone asks.
        const asked = () =>
          proxy.requests.filter(
            ({ watch, path, query }) =>
              !watch &&
              !query.fieldSelector?.startsWith('metadata.name=') &&
              !['/api', '/apis', '/readyz'].includes(path),
          );
        const before = asked().length;

        await gateway.query(TreeDocument);
        await gateway.query(WhoHasDocument, { address: '10.0.0.11' });

        expect(before).toBeGreaterThan(5);
        expect(asked().slice(before)).toEqual([]);
      });
    });

    test("a change to a Machine's status reaches a subscriber as MODIFIED, after ADDED and SYNCED", async () => {
      const feed = gateway.subscribe(MachineChangesDocument, { filter: { name: 'waiting' } });
      const first = await feed.synced();

      const stored = await plane.patchStatus(tree.machine('prod', 'waiting'), {
        phase: 'Running',
        conditions: [condition('Ready', 'True')],
      });

      const resourceId = tree.id('Machine', 'waiting');
      expect([...first, await feed.next()]).toMatchObject([
        {
          type: 'ADDED',
          resourceId,
          resourceTypename: 'Machine',
          machine: { phase: 'PROVISIONING', ready: null },
        },
        { type: 'SYNCED', resourceId: null, machine: null },
        {
          type: 'MODIFIED',
          resourceId,
          machine: { phase: 'RUNNING', ready: true, resourceVersion: stored.metadata.resourceVersion },
        },
      ]);
    });
  });
}
