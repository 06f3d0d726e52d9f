import type { ClusterFilter, ClusterType, Health, Order, Phase } from '../generated/operations';
import { choiceOf } from '../shell/route';
import { listIn, textIn } from '../ui/filters';
import { sentenceCase } from '../ui/format';

/** Those that read badly as they are. */
const TYPE_NAMES: Partial<Record<ClusterType, string>> = {
  CLUSTER_API: 'Cluster API',
  KARMADA: 'Karmada member',
};

export function nameOfType(type: ClusterType): string {
  return TYPE_NAMES[type] ?? sentenceCase(type);
}

export const PHASES = {
  PENDING: 'Pending',
  PROVISIONING: 'Provisioning',
  PROVISIONED: 'Provisioned',
  UPDATING: 'Updating',
  FAILED: 'Failed',
  DELETING: 'Deleting',
  UNKNOWN: 'Unknown',
} satisfies Partial<Record<Phase, string>>;

export const READINESS = { true: 'Ready', false: 'Not ready' };

export const HEALTH: Record<Health, string> = {
  HEALTHY: 'Healthy',
  PROGRESSING: 'Progressing',
  DEGRADED: 'Degraded',
  DOWN: 'Down',
  UNKNOWN: 'Unknown',
};

const ORDERS = {
  name: 'NAME',
  namespace: 'NAMESPACE',
  phase: 'PHASE',
  version: 'VERSION',
  created_at: 'CREATED_AT',
} as const;

/** `types` are the gateway's. Until they are known, the URL is taken at its word. */
export function filterIn(
  parameters: URLSearchParams,
  types: readonly ClusterType[] | undefined,
): ClusterFilter {
  const given = textIn(parameters, 'type') as ClusterType | undefined;
  const type = types ? types.find((known) => known === given) : given;
  const phase = choiceOf(PHASES, parameters.get('phase'));
  const ready = choiceOf(READINESS, parameters.get('ready'));
  const health = choiceOf(HEALTH, parameters.get('health'));
  return {
    search: textIn(parameters, 'q'),
    source: textIn(parameters, 'source'),
    namespaces: listIn(parameters, 'namespace'),
    labelSelector: textIn(parameters, 'labels'),
    provider: textIn(parameters, 'provider'),
    version: textIn(parameters, 'version'),
    desiredVersion: textIn(parameters, 'desired'),
    types: type && [type],
    phases: phase && [phase],
    healths: health && [health],
    ready: ready && ready === 'true',
  };
}

/** `order=version` ascends, and `order=-version` descends. */
export function orderIn(parameters: URLSearchParams): Order {
  const order = parameters.get('order') ?? '';
  const field = ORDERS[choiceOf(ORDERS, order.replace(/^-/, '')) ?? 'name'];
  return { field, direction: order.startsWith('-') ? 'DESC' : 'ASC' };
}
