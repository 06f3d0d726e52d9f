import { quote } from '../../../base/errors.js';
import { at } from '../../../base/json.js';
import { hasStatus } from '../../../kube/errors.js';
import type { KubeObject } from '../../../kube/objects.js';
import { describe } from '../../../store/ids.js';
import type { Location } from '../../../writes/destination.js';
import { interpret } from '../../../writes/guards.js';
import { type PatchStep, setting } from '../../../writes/json-patch.js';
import { locationOfReference } from '../../../writes/targets.js';
import { notFound } from '../../../writes/update.js';
import { reject } from '../../../writes/user-errors.js';
import type { Writer } from '../../../writes/writer.js';
import { MACHINE_TEMPLATE_PATHS, MachineGroup } from '../machine-group.js';

/**
 * The steps that make a control plane or a pool use the template `name`, in the same write as its new version.
 * An image holds one version of kubeadm and the kubelet, so a new version with the old template is warned of.
 */
export async function retemplating(
  writer: Writer,
  { location, object }: { location: Location; object: KubeObject },
  name: string | undefined,
  changesVersion: boolean,
): Promise<PatchStep[]> {
  const current = interpret(writer.fleet, MachineGroup, location, object).machineTemplateRef;
  if (name === undefined || name === current?.name) {
    if (!current || !changesVersion) return [];
    const remedy =
      "If its image holds only the old version, give machineTemplate: a template with the new one's.";
    writer.warn('IMAGE_UNCHANGED', `New machines are still made from ${describe(current)}. ${remedy}`);
    return [];
  }
  if (!current) {
    const message = `${describe(location)} does not make its machines from a template, so it cannot take ${quote(name)}.`;
    throw reject('UNSUPPORTED', message, 'machineTemplate');
  }
  const template = locationOfReference(writer, { ...current, name });
  if (template) await requireTemplate(writer, template);
  return MACHINE_TEMPLATE_PATHS.filter((path) => at(object, ...path)).flatMap((path) =>
    setting(object, [...path, 'name'], name),
  );
}

/** The API server accepts any name, and the rollout then never starts. */
async function requireTemplate(writer: Writer, location: Location): Promise<void> {
  try {
    if (!(await writer.destination.read(location))) throw notFound(location, 'machineTemplate');
  } catch (error) {
    if (!hasStatus(error, 403)) throw error;
    writer.warn('OTHER', `The caller may not read ${describe(location)}, so it was not checked to exist.`);
  }
}
