import { quote } from '../../base/errors.js';
import { labelKeyFault } from '../../kube/names.js';
import { Resource } from '../../store/resource.js';
import { annotationKeyFault, checkLabels, checkRemovals } from '../checks.js';
import type { TargetInput } from '../expectations.js';
import { removing, settingAll } from '../json-patch.js';
import type { Subject, Writer } from '../writer.js';
import { openTarget } from '../targets.js';
import { update } from '../update.js';
import { Faults } from '../user-errors.js';

export interface UpdateMetadataInput extends TargetInput {
  readonly setLabels?: Record<string, string>;
  readonly removeLabels?: string[];
  readonly setAnnotations?: Record<string, string>;
  readonly removeAnnotations?: string[];
}

export async function updateMetadata(writer: Writer, input: UpdateMetadataInput): Promise<Subject> {
  const { setLabels = {}, removeLabels = [], setAnnotations = {}, removeAnnotations = [] } = input;
  const location = openTarget(writer, input.id, {
    model: Resource,
    noun: 'an object that the graph holds',
    forPool: "Use updateNodePool for its machines' labels, or give the id of the pool's `resource`.",
  });
  await writer.destination.require(['patch', location]);

  const faults = new Faults();
  checkLabels(faults, 'setLabels', setLabels);
  for (const key of Object.keys(setAnnotations))
    faults.check('setAnnotations', `The key ${quote(key)}`, annotationKeyFault(key));
  checkRemovals(faults, 'removeLabels', removeLabels, setLabels, labelKeyFault);
  checkRemovals(faults, 'removeAnnotations', removeAnnotations, setAnnotations, annotationKeyFault);
  faults.raise();

  const changes = [
    { path: ['metadata', 'labels'], set: setLabels, remove: removeLabels },
    { path: ['metadata', 'annotations'], set: setAnnotations, remove: removeAnnotations },
  ];
  await update(writer, {
    location,
    expected: input,
    origins: { 'metadata.labels': 'setLabels', 'metadata.annotations': 'setAnnotations' },
    edit: (object) =>
      changes.flatMap(({ path, set, remove }) => [
        ...[...new Set(remove)].flatMap((key) => removing(object, [...path, key])),
        ...settingAll(object, path, set),
      ]),
  });
  return { ref: location };
}
