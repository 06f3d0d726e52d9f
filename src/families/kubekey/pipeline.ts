import { at, int, text } from '../../base/json.js';
import { reportedPhase } from '../../model/status.js';
import { defineIndex } from '../../store/indexes.js';
import { Resource } from '../../store/resource.js';
import { labelledCluster } from '../cluster-api/names.js';
import { INVENTORY } from './names.js';

export interface TaskCount {
  readonly total: number;
  readonly succeeded: number;
  readonly failed: number;
  readonly ignored: number;
}

/** A Pipeline, or a Playbook as it was later renamed. */
export class KKPipeline extends Resource {
  readonly typename = 'KKPipeline';
  readonly ready = undefined;
  readonly phase = reportedPhase(this);

  /** KubeKey's own check tells more of a job that has failed, so the general one leaves it out. */
  override get failure(): undefined {
    return undefined;
  }

  get playbook(): string | undefined {
    return text(this.spec, 'playbook');
  }

  get tasks(): TaskCount | undefined {
    const counts = at(this.status, 'statistics') ?? at(this.status, 'taskResult');
    if (!counts) return undefined;
    const count = (field: string): number => int(counts, field) ?? 0;
    return {
      total: count('total'),
      succeeded: count('success'),
      failed: count('failed'),
      ignored: count('ignored'),
    };
  }
}

/** By the id of the Cluster in its label, and by that of the Inventory that it runs on. */
export const pipelinesByTarget = defineIndex('pipelinesByTarget', KKPipeline, (pipeline) => [
  labelledCluster(pipeline)?.id,
  pipeline.readRef(at(pipeline.spec, 'inventoryRef'), INVENTORY)?.id,
]);
