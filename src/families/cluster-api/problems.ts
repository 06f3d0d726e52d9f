import {
  type Address,
  addressKey,
  contains,
  formatAddress,
  parseAddress,
  parseRanges,
} from '../../base/addresses.js';
import { time } from '../../base/json.js';
import { DAY, defineCheck, expiry, type Finding, firstFew, nameAll } from '../../model/findings.js';
import { type Graph, remembered } from '../../model/graph.js';
import { stateChecks } from '../../problems/checks.js';
import { describe } from '../../store/ids.js';
import { defineIndex, listOf } from '../../store/indexes.js';
import { allCapiClusters, CapiCluster } from './cluster.js';
import { MachineGroup } from './machine-group.js';
import { allMachines, Machine } from './machine.js';
import { referenceCheck } from './missing-references.js';
import { remediationChecks } from './remediation.js';
import { versionSkew } from './skew.js';

const allMachineGroups = listOf('machineGroups', MachineGroup);

export const clusterApiChecks = [
  referenceCheck(allCapiClusters, ({ references }) => references),
  referenceCheck(allMachineGroups, ({ references }) => references),
  referenceCheck(allMachines, ({ references }) => references),
  defineCheck(allCapiClusters, versionSkew),
  defineCheck(allMachines, expiringCertificates),
  defineCheck(allMachines, duplicateAddresses),
  // A provider's own objects are named as the cause in these, and have no NOT_READY to repeat it.
  ...stateChecks(allMachineGroups),
  ...stateChecks(allMachines),
  ...remediationChecks,
];

function expiringCertificates(graph: Graph, machine: Machine): Finding | undefined {
  if (machine.deleting) return undefined;
  return expiry(graph, {
    what: `The certificates of ${describe(machine)}`,
    at: time(machine.status, 'certificatesExpiryDate'),
    noticeMs: 30 * DAY,
    remedy: 'Replace the machine, or have its control plane roll out before certificates expire.',
  });
}

/** Loopback, link-local, and Docker's default bridge: a guest agent may report these of every machine. */
const HOST_LOCAL = ['0.0.0.0', '127.0.0.0/8', '169.254.0.0/16', '172.17.0.1', '::/127', 'fe80::/10'];
const HOST_LOCAL_RANGES = parseRanges(HOST_LOCAL);

/** By their keys in the index. A machine that is being deleted may have given its addresses up already. */
function heldAddresses({ addresses, clusterRef, deleting }: Machine): Map<string, Address> {
  const held = new Map<string, Address>();
  if (deleting || !clusterRef) return held;
  for (const { address } of addresses) {
    const parsed = parseAddress(address);
    if (parsed && !contains(HOST_LOCAL_RANGES, parsed))
      held.set(`${clusterRef.id} ${addressKey(parsed)}`, parsed);
  }
  return held;
}

export const machinesByAddress = defineIndex('machinesByAddress', Machine, (machine) => [
  ...heldAddresses(machine).keys(),
]);

/** A machine has a few addresses, and one that repeats thousands is no better explained by them all. */
const MAX_DUPLICATES = 20;

function duplicateAddresses(graph: Graph, machine: Machine): Finding[] {
  const holdersOf = (key: string): readonly Machine[] => graph.list(machinesByAddress, key, machine.source);
  const isOther = ({ id }: Machine): boolean => id !== machine.id;
  const clusterOf = (): CapiCluster | undefined => graph.get(CapiCluster, machine.clusterRef);
  const isDuplicate = ([key, address]: [string, Address]): boolean => {
    if (!holdersOf(key).some(isOther)) return false;
    const cluster = clusterOf();
    return !cluster || !contains(virtualRangesOf(graph, cluster), address);
  };
  return firstFew(heldAddresses(machine), isDuplicate, MAX_DUPLICATES).map(([key, address]): Finding => {
    const holders = holdersOf(key);
    const related = firstFew(holders, isOther);
    const others = nameAll(related, Math.max(related.length, holders.length - 1));
    return {
      code: 'ADDRESS_DUPLICATE',
      key: formatAddress(address),
      // Without the cluster, a virtual address cannot be ruled out.
      severity: clusterOf() ? 'ERROR' : 'WARNING',
      message: `${describe(machine)} reports ${formatAddress(address)}, which is also reported by ${others} of the same cluster.`,
      remedy: 'Find what gave the address out twice, and replace all of these machines but one.',
      related,
    };
  });
}

/** The API server's address moves between machines, and kube-proxy can bind a Service's on every one. */
const virtualRangesOf = remembered((_graph: Graph, { endpointHost = '', serviceCidrs }: CapiCluster) =>
  parseRanges([endpointHost, ...serviceCidrs]),
);
