import { int, text } from '../../base/json.js';
import { allConditionsOf, isUnready } from '../../model/conditions.js';
import { defineCheck, type Finding, MAX_NAMED } from '../../model/findings.js';
import { GenericResource } from '../../model/generic.js';
import type { Graph } from '../../model/graph.js';
import { hasJustRecovered, isChanging } from '../../problems/activity.js';
import { quoteCondition } from '../../problems/wording.js';
import { type Condition, conditionHolds } from '../../store/conditions.js';
import { describe } from '../../store/ids.js';
import { defineIndex, EVERY } from '../../store/indexes.js';
import { CapiCluster } from './cluster.js';
import { Machine, machinesByCluster } from './machine.js';
import { CLUSTER, labelledCluster } from './names.js';

export class MachineHealthCheck extends GenericResource {
  readonly clusterRef = this.sibling(CLUSTER, text(this.spec, 'clusterName')) ?? labelledCluster(this);

  override get typename(): string {
    return 'MachineHealthCheck';
  }

  get expectedMachines(): number | undefined {
    return this.count('expectedMachines');
  }

  get healthyMachines(): number | undefined {
    return this.count('currentHealthy');
  }

  get remediationAllowed(): boolean | undefined {
    return conditionHolds(this.status, 'RemediationAllowed');
  }

  get refusal(): Condition | undefined {
    return allConditionsOf(this).find(
      ({ type, status }) => type === 'RemediationAllowed' && status === 'FALSE',
    );
  }

  /** Its one condition has a check of its own. */
  override expects(): boolean {
    return true;
  }

  /** Before v1beta2, a count of zero could be left out of a status. */
  private count(field: string): number | undefined {
    return int(this.status, field) ?? (this.remediationAllowed === undefined ? undefined : 0);
  }
}

export const healthChecksByCluster = defineIndex('healthChecksByCluster', MachineHealthCheck, (check) => [
  check.clusterRef?.id,
]);

/** Those that have stopped remediating: all of them, and by their cluster. */
export const stoppedHealthChecks = defineIndex('stoppedHealthChecks', MachineHealthCheck, (check) =>
  check.refusal ? [EVERY, check.clusterRef?.id] : [],
);

/** The condition in which the owner of an unhealthy machine says that it will not replace it. */
function ownerRefusalOf(machine: Machine): Condition | undefined {
  return allConditionsOf(machine).find(
    ({ type, status, reason = '', message = '' }) =>
      type === 'OwnerRemediated' &&
      status === 'FALSE' &&
      /can(no|')t ?(be)? ?remediate/i.test(`${reason} ${message}`),
  );
}

const unremediated = defineIndex('unremediated', Machine, (machine) =>
  !machine.ready && ownerRefusalOf(machine) ? [EVERY] : [],
);

export const remediationChecks = [
  defineCheck(stoppedHealthChecks, stopped),
  defineCheck(unremediated, refused),
];

function stopped(graph: Graph, check: MachineHealthCheck): Finding | undefined {
  const { refusal, clusterRef, source, deleting } = check;
  if (!refusal || deleting || graph.get(CapiCluster, clusterRef)?.deleting) return undefined;
  const machines = clusterRef ? graph.list(machinesByCluster, clusterRef.id, source) : [];
  const broken = machines.filter((machine) => isUnready(machine) && !isChanging(graph, machine));
  // It counts machines that are still starting as unhealthy, so a new cluster is over the limit too.
  const isPassing = machines.some(
    (machine) => isChanging(graph, machine) || hasJustRecovered(graph, machine),
  );
  if (broken.length === 0 && isPassing) return undefined;
  return {
    code: 'REMEDIATION_BLOCKED',
    severity: 'ERROR',
    message: `${describe(check)} has stopped replacing unhealthy machines: ${quoteCondition(refusal)}.`,
    remedy:
      'Look for a cause that the unhealthy machines share. Then mend or replace them by hand until it is within its limit, or raise the limit.',
    related: broken.slice(0, MAX_NAMED),
  };
}

function refused(_graph: Graph, machine: Machine): Finding | undefined {
  const refusal = machine.ready || machine.deleting ? undefined : ownerRefusalOf(machine);
  return (
    refusal && {
      code: 'REMEDIATION_BLOCKED',
      severity: 'ERROR',
      message: `${describe(machine)} is unhealthy, and its owner will not replace it: ${quoteCondition(refusal)}.`,
      remedy: 'Mend the machine where it runs, or remove the obstacle that the message names.',
    }
  );
}
