import { at, flag, items, text } from '../../base/json.js';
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

  /** The classes of MachineDeployments, then those of MachinePools. */
  get workerClasses(): string[] {
    return [...new Set([...this.classesOf('machineDeployments'), ...this.classesOf('machinePools')])];
  }

  classesOf(list: 'machineDeployments' | 'machinePools'): string[] {
    return items(this.spec, 'workers', list).flatMap((worker) => text(worker, 'class') ?? []);
  }

  /** Its own, then those that its external patches define, which only the status lists. */
  get variables(): ClassVariable[] {
    const variables = new Map<string, ClassVariable>();
    const add = (name: string | undefined, definition: unknown): void => {
      if (name === undefined || variables.has(name)) return;
      const required = flag(definition, 'required') ?? false;
      variables.set(name, { name, required, schema: at(definition, 'schema', 'openAPIV3Schema') });
    };
    for (const variable of items(this.spec, 'variables')) add(text(variable, 'name'), variable);
    for (const variable of items(this.status, 'variables')) {
      const external = items(variable, 'definitions').find(
        (definition) => text(definition, 'from') !== 'inline',
      );
      if (external) add(text(variable, 'name'), external);
    }
    return [...variables.values()];
  }
}

export const allClusterClasses = listOf('clusterClasses', ClusterClass);
