import { setImmediate } from 'node:timers/promises';
import { execute } from 'graphql';
import type { Caller } from '../../src/access/caller.js';
import { createLogger } from '../../src/base/logger.js';
import { registryOf } from '../../src/default-families.js';
import { Budget } from '../../src/engine/budget.js';
import type { Engine } from '../../src/engine/engine.js';
import { formatError } from '../../src/engine/errors.js';
import { openEngine } from '../../src/engine/open.js';
import type { Attributes } from '../../src/kube/reviews.js';
import { Resource } from '../../src/store/resource.js';
import { Reads } from '../../src/view/reads.js';
import { View } from '../../src/view/view.js';
import type { Untyped } from '../support/gateway.js';

// Whether an answer was kept cannot be seen through the API, and an API server cannot take thousands of changes of
// rights in a test's time. So these tests hold the engine, and write to its store.

export const logger = createLogger('silent');

export async function open(objects, options = {}) {
  const sources = [{ name: 'default', objects }];
  const engine = await openEngine({ registry: registryOf(), sources, logger, ...options });
  // Saved objects have no plurals, and rights are given by them.
  for (const table of engine.fleet.store.tablesOf(Resource))
    table.served &&= { ...table.served, plural: table.kind.kind };
  return engine;
}

/** A caller with these rights. With `cached` false, a decision has to be waited for until it has been asked once. */
export function callerWith(key: string, allows: (attributes: Attributes) => boolean, cached = true): Caller {
  const asked = new Set<string>();
  const session = {
    state: 'known' as const,
    identity: key,
    readsAll: false,
    client: undefined,
    username: () => Promise.resolve(key),
    closedNamespaces: () => undefined,
    peek: (attributes) => (cached || asked.has(JSON.stringify(attributes)) ? allows(attributes) : undefined),
    async ask(attributes) {
      await setImmediate();
      asked.add(JSON.stringify(attributes));
      return allows(attributes);
    },
  };
  return { key, user: key, at: () => session };
}

export function storeOf({ fleet: { store } }: Engine) {
  const all = () => store.tablesOf(Resource).flatMap((table) => [...table.resources.values()]);
  let version = 1000;
  return {
    all,
    named: (kind: string, name: string) => all().find((held) => held.kind === kind && held.name === name),
    /** Stores a copy of the object, as `change` leaves it. */
    put({ origin, manifest }: Resource, change: (object: Untyped) => unknown = () => undefined) {
      const object: Untyped = JSON.parse(JSON.stringify(manifest));
      object.metadata.resourceVersion = String(++version);
      change(object);
      store.put(origin, new origin.kind.model(origin, object));
    },
    remove: ({ origin, id }: Resource) => store.remove(origin, id),
  };
}

/** The order of fields is part of an answer. That of errors is not. */
export function comparable({ data = null, errors = [], extensions }: Untyped) {
  return {
    data: JSON.stringify(data),
    errors: errors.map(({ message, path }) => `${path?.join('.')}: ${message}`).sort(),
    warnings: JSON.stringify(extensions?.warnings ?? []),
  };
}

export async function ask(engine: Engine, caller: Caller, query: string, variables = {}) {
  const operation = engine.documents.prepare(query, undefined);
  return comparable(await engine.execute({ operation, variables, caller, transport: 'cli', logger }));
}

/** Runs the document with graphql-js alone, on a view that finds nothing kept. */
export async function askAfresh(
  engine: Engine,
  caller: Caller,
  query: string,
  variables = {},
  watches = false,
) {
  const { schema, document, size } = engine.documents.prepare(query, undefined);
  const store = Object.create(engine.fleet.store, { listen: { value: () => undefined } });
  const fleet = Object.create(engine.fleet, { store: { value: store } });
  const view = new View(fleet, caller, undefined, watches ? new Reads() : undefined);
  const contextValue = { view, fleet, logger, budget: new Budget(view.work, engine.limits, size.widths) };
  const { data, errors } = await execute({ schema, document, contextValue, variableValues: variables });
  return comparable({
    data,
    errors: errors?.map((error) => formatError(error.originalError ?? error, logger, error)),
    extensions: { warnings: view.warnings },
  });
}
