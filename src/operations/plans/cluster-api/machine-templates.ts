import { quote } from '../../../base/errors.js';
import { at } from '../../../base/json.js';
import { MACHINE_TEMPLATE_PATHS, MachineGroup } from '../../../families/cluster-api/machine-group.js';
import { hasStatus } from '../../../kube/errors.js';
import type { KubeObject } from '../../../kube/objects.js';
import { describe } from '../../../store/ids.js';
import type { Slot } from '../../destination.js';
import { interpret } from '../../guards.js';
import { type PatchStep, setting } from '../../json-patch.js';
import type { Operation } from '../../operation.js';
import { notFound } from '../../update.js';
import { refuse } from '../../user-errors.js';
import { slotOfReference } from '../pool-target.js';

/**
 * The steps that make a control plane or a pool use the template `name`, in the same write as its new version.
 * An image holds one version of kubeadm and the kubelet, so a new version with the old template is warned of.
 */
export async function retemplating(
  operation: Operation,
  { slot, object }: { slot: Slot; object: KubeObject },
  name: string | undefined,
  changesVersion: boolean,
): Promise<PatchStep[]> {
  const current = interpret(operation.fleet, MachineGroup, slot, object).machineTemplateRef;
  if (name === undefined || name === current?.name) {
    if (!current || !changesVersion) return [];
    const remedy =
      "If its image holds only the old version, give machineTemplate: a template with the new one's.";
    operation.warn('IMAGE_UNCHANGED', `New machines are still made from ${describe(current)}. ${remedy}`);
    return [];
  }
  if (!current) {
    const message = `${describe(slot)} does not make its machines from a template, so it cannot take ${quote(name)}.`;
    throw refuse('UNSUPPORTED', message, 'machineTemplate');
  }
  const template = slotOfReference(operation, { ...current, name });
  if (template) await requireTemplate(operation, template);
  return MACHINE_TEMPLATE_PATHS.filter((path) => at(object, ...path)).flatMap((path) =>
    setting(object, [...path, 'name'], name),
  );
}

/** The API server accepts any name, and the rollout then never starts. */
async function requireTemplate(operation: Operation, slot: Slot): Promise<void> {
  try {
    if (!(await operation.destination.read(slot))) throw notFound(slot, 'machineTemplate');
  } catch (error) {
    if (!hasStatus(error, 403)) throw error;
    operation.warn('OTHER', `The caller may not read ${describe(slot)}, so it was not checked to exist.`);
  }
}
