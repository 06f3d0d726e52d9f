import { hostKey } from '../../base/addresses.js';
import { groupBy } from '../../base/collections.js';
import { quote } from '../../base/errors.js';
import { defineCheck, enumerate, excerpt, type Finding, firstFew, nameAll } from '../../model/findings.js';
import type { Graph } from '../../model/graph.js';
import { readFailure } from '../../store/conditions.js';
import { describe } from '../../store/ids.js';
import { defineIndex, EVERY, listOf } from '../../store/indexes.js';
import { referenceCheck } from '../cluster-api/missing-references.js';
import { hostsOf } from './edges.js';
import { allKKClusters, type KKCluster } from './kk-cluster.js';
import { KKMachine } from './kk-machine.js';
import { KKPipeline } from './pipeline.js';

const allKKMachines = listOf('kkMachines', KKMachine);

const failedPipelines = defineIndex('failedPipelines', KKPipeline, ({ phase }) =>
  phase === 'FAILED' ? [EVERY] : [],
);

/** A providerID that is a bare host name tells a host only within its cluster. */
function occupancyKey(machine: KKMachine): string | undefined {
  const { source, namespace, providerID, clusterRef, deleting } = machine;
  const cluster = providerID?.includes('/') ? '' : clusterRef?.name;
  if (deleting || providerID === undefined || cluster === undefined) return undefined;
  return JSON.stringify([source, namespace, cluster, providerID]);
}

export const kkMachinesByProviderID = defineIndex('kkMachinesByProviderID', KKMachine, (machine) => [
  occupancyKey(machine),
]);

export const kubekeyChecks = [
  // The controller makes the Pipeline, and the Inventory too where the hosts are inline.
  referenceCheck(allKKClusters, ({ configRef, hostsIn, inventoryRef }) => [
    configRef,
    hostsIn === 'inventoryRef' ? inventoryRef : undefined,
  ]),
  referenceCheck(allKKMachines, ({ references }) => references),
  defineCheck(allKKClusters, repeatedHosts),
  defineCheck(allKKMachines, sharedHost),
  defineCheck(failedPipelines, failedJob),
];

function repeatedHosts(graph: Graph, kkCluster: KKCluster): Finding[] {
  if (kkCluster.deleting) return [];
  const hosts = hostsOf(graph, kkCluster);
  const finding = (key: string, what: string): Finding => ({
    code: 'HOST_DUPLICATE',
    key,
    severity: 'ERROR',
    message: `${describe(kkCluster)} ${what}.`,
    remedy: 'List each host once, with a name and an address of its own.',
  });
  const byName = [...groupBy(hosts, ({ name }) => name)].flatMap(([name, { length }]) =>
    length > 1 ? finding(`name ${name}`, `has ${length} hosts named ${quote(name)}`) : [],
  );
  const byAddress = [...groupBy(hosts, ({ address }) => address && hostKey(address))].flatMap(
    ([place, there]) => {
      const names = [...new Set(there.map(({ name }) => quote(name)))];
      if (place === undefined || names.length < 2) return [];
      return finding(
        `address ${place}`,
        `has the hosts ${enumerate(names)} at one address, ${there[0]?.address ?? ''}`,
      );
    },
  );
  return [...byName, ...byAddress];
}

function sharedHost(graph: Graph, machine: KKMachine): Finding | undefined {
  const key = occupancyKey(machine);
  const occupants = key === undefined ? [] : graph.list(kkMachinesByProviderID, key, machine.source);
  const related = firstFew(occupants, ({ id }) => id !== machine.id);
  if (related.length === 0) return undefined;
  const others = nameAll(related, Math.max(related.length, occupants.length - 1));
  return {
    code: 'HOST_DUPLICATE',
    severity: 'ERROR',
    message: `${describe(machine)} is on the host ${quote(machine.hostName ?? '')}, which was also given to ${others}.`,
    remedy: 'Replace all of their Machines but one, one at a time. Deleting one may reset the shared host.',
    related,
  };
}

/** A job's record stays after a later one has succeeded. What it failed to build reports the error. */
function failedJob(_graph: Graph, job: KKPipeline): Finding | undefined {
  if (job.phase !== 'FAILED') return undefined;
  const { tasks, playbook } = job;
  const counts = tasks && `${tasks.failed} of ${tasks.total} tasks failed`;
  return {
    code: 'FAILURE_REPORTED',
    severity: 'WARNING',
    message: `${excerpt(`${describe(job)} failed`, playbook, readFailure(job.status)?.reason, counts)}.`,
    remedy:
      "Read the job's status with kubectl for the output of its tasks, and delete it once that is dealt with.",
  };
}
