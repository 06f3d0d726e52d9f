import { items, type JsonObject, text } from '../../base/json.js';
import type { KubeObject } from '../../kube/objects.js';
import { timestamp } from '../manifests.js';

/** By type. A string is False with that message. */
export type Verdicts = Record<string, boolean | string>;

/** The object's conditions with these verdicts applied. A condition keeps its time until its status changes. */
export function conditions(object: KubeObject, now: Date, verdicts: Verdicts): JsonObject[] {
  const byType = new Map(
    items(object, 'status', 'conditions').map((old) => [text(old, 'type'), old as JsonObject]),
  );
  for (const [type, verdict] of Object.entries(verdicts)) {
    const previous = byType.get(type);
    const status = verdict === true ? 'True' : 'False';
    byType.set(type, {
      type,
      status,
      reason: reasonFor(type, verdict === true),
      message: typeof verdict === 'string' ? verdict : '',
      lastTransitionTime: previous?.status === status ? previous.lastTransitionTime : timestamp(now),
    });
  }
  const observedGeneration = object.metadata.generation;
  return [...byType.values()].map((condition) => ({ ...condition, observedGeneration }));
}

/** Cluster API's habit: InfrastructureReady is Ready or NotReady, and ScalingUp is ScalingUp or NotScalingUp. */
function reasonFor(type: string, holds: boolean): string {
  const word = /(Ready|Available|Healthy|Initialized|UpToDate|Reconciled)$/.exec(type)?.[0] ?? type;
  return holds ? word : `Not${word}`;
}

export function isTrue(object: KubeObject | undefined, type: string): boolean {
  return text(find(object, type), 'status') === 'True';
}

/** True if the condition holds for every object, and otherwise a message that names those it fails for. */
export function allTrue(objects: readonly KubeObject[], type: string): true | string {
  const lines = objects
    .filter((object) => !isTrue(object, type))
    .map(
      (object) =>
        `${object.kind} ${object.metadata.name}: ${text(find(object, type), 'message') ?? 'no status yet'}`,
    );
  return lines.length === 0 || lines.sort().join('; ');
}

function find(object: KubeObject | undefined, type: string): unknown {
  return items(object, 'status', 'conditions').find((condition) => text(condition, 'type') === type);
}
