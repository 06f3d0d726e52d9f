import { Fleet, type FleetOptions } from '../sources/fleet.js';
import type { SubscriptionTiming } from '../subscriptions/manager.js';
import { Engine } from './engine.js';
import { limitOf, type Limits, withDefaults } from './limits.js';
import { Metrics } from './metrics.js';
import { buildSchemaFor } from './schema.js';

interface Options extends Omit<FleetOptions, 'observer' | 'fileLimit'> {
  readonly limits?: Partial<Limits> | undefined;
  readonly introspection?: boolean | undefined;
  readonly timing?: (FleetOptions['timing'] & SubscriptionTiming) | undefined;
}

/** Builds one gateway's schema, opens its sources and joins the two. `stop` on the result closes them all. */
export async function openEngine({ introspection = true, ...options }: Options): Promise<Engine> {
  const { logger, timing } = options;
  const limits = withDefaults(options.limits);
  // The schema comes first, so that a fault in it leaves no watch running.
  const schema = buildSchemaFor(options.registry);
  const metrics = new Metrics();
  const fleet = await Fleet.open({
    ...options,
    observer: metrics.watches,
    fileLimit: limitOf(limits, 'fileBytes'),
  });
  return new Engine({ schema, fleet, limits, introspection, logger, metrics, timing });
}
