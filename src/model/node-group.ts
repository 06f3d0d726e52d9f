import { LEVELS } from '../store/resource.js';
import type { NodeCount } from './cluster.js';
import { GenericResource } from './generic.js';

/** The object behind a node pool, which keeps a number of nodes. */
export abstract class NodeGroup extends GenericResource {
  abstract get nodeCount(): NodeCount;

  override get level(): number {
    return LEVELS.pool;
  }
}
