import { obtain } from '../../base/collections.js';
import { at, int, valuesAt } from '../../base/json.js';
import type { Hardware, NodePool } from '../../model/cluster.js';
import { genericKind } from '../../model/generic.js';
import type { Graph } from '../../model/graph.js';
import { showing } from '../../model/shown.js';
import { type GroupKind, type Kind, Resource } from '../../store/resource.js';
import { MachineGroup } from './machine-group.js';
import type { Machine } from './machine.js';
import { INFRASTRUCTURE_GROUP } from './names.js';
import { type Alternatives, type HardwarePaths, PROVIDER_KINDS, type ProviderKind } from './providers.js';

/** What is known of a kind or of its template, with the path of the spec that it describes. */
type Known = ProviderKind & { readonly root: string };

const kinds = new Map<string, Kind>();

function lookUp({ group, kind }: GroupKind): Known | undefined {
  const made = kind.replace(/Template$/, '');
  if (group !== INFRASTRUCTURE_GROUP || !Object.hasOwn(PROVIDER_KINDS, made)) return undefined;
  return { ...PROVIDER_KINDS[made], root: made === kind ? 'spec' : 'spec.template.spec' };
}

/** How to read one of the common providers' kinds, with its ordinary fields shown. */
export function providerKind(type: GroupKind): Kind | undefined {
  const known = lookUp(type);
  return known && obtain(kinds, type.kind, () => kindOf(type, known));
}

function kindOf(type: GroupKind, { root, spec = '', status = '', hardware = {} }: Known): Kind {
  const words = (list: string): string[] => list.match(/\S+/g) ?? [];
  const stated = Object.values<string | Alternatives>({ ...hardware }).flat(2);
  return genericKind(
    type,
    showing([
      ...[...words(spec), ...stated].map((path) => `${root}.${path}`),
      ...words(status).map((path) => `status.${path}`),
    ]),
  );
}

export function hardwareOfMachine({ lenient }: Graph, machine: Machine): Hardware | undefined {
  return statedBy(lenient.get(Resource, machine.infrastructureRef));
}

/** What its next machine will have. A MachinePool names its provider's pool, where others name a template. */
export function hardwareOfPool({ lenient }: Graph, { resource }: NodePool): Hardware | undefined {
  if (!(resource instanceof MachineGroup)) return undefined;
  const pool = resource.readRef(at(resource.spec, 'template', 'spec', 'infrastructureRef'));
  return statedBy(lenient.get(Resource, resource.machineTemplateRef ?? pool));
}

function statedBy(resource: Resource | undefined): Hardware | undefined {
  const known = resource && lookUp(resource);
  return known?.hardware && readHardware(at(resource?.manifest, ...known.root.split('.')), known.hardware);
}

export function readHardware(spec: unknown, paths: HardwarePaths): Hardware {
  const valueAt = (path: string): unknown => valuesAt(spec, path)[0];
  const name = (alternatives: Alternatives = []): string | undefined =>
    alternatives
      .map((parts) => [parts].flat().flatMap((path) => valuesAt(spec, path)))
      .map((parts) => parts.filter((part) => typeof part === 'number' || (typeof part === 'string' && part)))
      .find((parts) => parts.length > 0)
      ?.join(':');
  // A provider takes zero for "as in the image".
  const amount = (value: unknown): number | undefined => {
    const number = int(value);
    return number !== undefined && number > 0 ? number : undefined;
  };
  const cores = paths.cpuCores?.reduce((product, path) => product * (amount(valueAt(path)) ?? 0), 1);
  const memoryMiB = paths.memoryMiB === undefined ? undefined : amount(valueAt(paths.memoryMiB));
  const size = {
    cpuCores: amount(cores),
    memoryGb: memoryMiB && Math.max(1, Math.round(memoryMiB / 1024)),
    diskGb: paths.diskGiB?.map((path) => amount(valueAt(path))).find(Boolean),
  };
  return {
    instanceType: name(paths.instanceType),
    image: name(paths.image),
    machineSize: Object.values(size).some(Boolean) ? size : undefined,
  };
}
