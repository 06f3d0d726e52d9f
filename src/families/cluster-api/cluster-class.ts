import { at, flag, items, text, texts } from '../../base/json.js';
import type { KubeObject } from '../../kube/objects.js';
import { listOf } from '../../store/indexes.js';
import { Resource } from '../../store/resource.js';

export interface ClassVariable {
  readonly name: string;
  readonly required: boolean;
  readonly schema: unknown;
}

export class ClusterClass extends Resource {
  readonly typename = 'ClusterClass';
  readonly ready = undefined;
  private readonly classes = {
    machineDeployments: this.readClasses('machineDeployments'),
    machinePools: this.readClasses('machinePools'),
  };
  /** The classes of MachineDeployments, then those of MachinePools. */
  readonly workerClasses = [...new Set([...this.classes.machineDeployments, ...this.classes.machinePools])];
  /** Empty where it allows any. */
  readonly versions = texts(this.spec, 'kubernetesVersions');

  classesOf(list: 'machineDeployments' | 'machinePools'): ReadonlySet<string> {
    return this.classes[list];
  }

  private readClasses(list: string): Set<string> {
    return new Set(items(this.spec, 'workers', list).flatMap((worker) => text(worker, 'class') ?? []));
  }

  get variables(): ClassVariable[] {
    return variablesOfClass(this.manifest);
  }
}

/** Its own, then those that its external patches define, which only the status lists. */
export function variablesOfClass({ spec, status }: KubeObject): ClassVariable[] {
  const variables = new Map<string, ClassVariable>();
  const add = (name: string | undefined, definition: unknown): void => {
    if (name === undefined || variables.has(name)) return;
    const required = flag(definition, 'required') ?? false;
    variables.set(name, { name, required, schema: at(definition, 'schema', 'openAPIV3Schema') });
  };
  for (const variable of items(spec, 'variables')) add(text(variable, 'name'), variable);
  for (const variable of items(status, 'variables')) {
    const external = items(variable, 'definitions').find(
      (definition) => text(definition, 'from') !== 'inline',
    );
    if (external) add(text(variable, 'name'), external);
  }
  return [...variables.values()];
}

export const allClusterClasses = listOf('clusterClasses', ClusterClass);
