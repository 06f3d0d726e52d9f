import { Gauge, Registry } from 'prom-client';
import type { Work } from '../../access/work.js';
import { obtain } from '../../base/collections.js';
import { unavailable } from '../../base/errors.js';
import { heapOf } from '../../base/json.js';
import { inTurn, mayRunNow } from '../../base/scheduler.js';
import type { Engine } from '../../engine/engine.js';
import { codeOf, Refusal } from '../../engine/errors.js';
import { exceeded, type Limits } from '../../engine/limits.js';
import type { Apollo } from '../apollo.js';
import type { ClientRequest } from '../parameters.js';
import { GAUGES, type Sample, samplesOf } from './samples.js';
import { type Ask, survey } from './survey.js';

export const SCRAPE_TYPE = Registry.PROMETHEUS_CONTENT_TYPE;

/** Roughly what prom-client keeps for one series, with its line of text. */
const BYTES_PER_SERIES = 600;

/** A request for /metrics/fleet. */
type Scrape = Omit<ClientRequest, 'operation' | 'parameters' | 'variables'>;

interface Options {
  readonly engine: Engine;
  readonly apollo: Apollo;
}

/**
 * The fleet as the caller sees it, in Prometheus' text format. All of its queries count as one operation in flight,
 * with one deadline. It gives everything or fails, because a series that is missing resolves its alert.
 * @throws Refusal or GatewayError
 */
export async function scrapeFleet(
  scrape: Scrape,
  source: string | undefined,
  { engine, apollo }: Options,
): Promise<string> {
  const { limits, fleet, schema } = engine;
  if (!fleet.ready) throw unavailable('The gateway has yet to read the fleet.');
  const requestOf = (query: string, variables?: Record<string, unknown>): ClientRequest => {
    const parameters = { query, variables, operationName: undefined, extensions: undefined, bytes: 0 };
    return { ...scrape, parameters, variables, operation: apollo.prepare(parameters, 'graphql') };
  };
  const admitted = engine.admit(requestOf('{ __typename }'));
  const { work } = admitted;
  const deadline = setTimeout(() => work.end(exceeded(limits, 'operationMs')), limits.operationMs);

  const ask: Ask = async (query, variables) => {
    const result = await apollo.execute(requestOf(query, variables), admitted);
    hold(work, heapOf(result.data), limits);
    // A kind that cannot be read also raises a warning, which the samples account for.
    const errors = result.errors?.filter((error) => codeOf(error) !== 'UNAVAILABLE' || !error.path) ?? [];
    if (errors.length > 0)
      throw new Refusal(errors, codeOf(errors[0]) === 'LIMIT_EXCEEDED' ? 429 : undefined);
    return result;
  };
  try {
    const hasPools = schema.getQueryType()?.getFields().ipPools !== undefined;
    return await expose(samplesOf(await survey(ask, { source, hasPools })), work, limits);
  } finally {
    clearTimeout(deadline);
    admitted.release();
  }
}

/** @throws the reason why the work has ended, if it has. */
function hold(work: Work, bytes: number, limits: Limits): void {
  if (!work.hold(bytes)) work.end(exceeded(limits, 'requestBytes'));
  if (work.ended) throw work.ended;
}

async function expose(samples: Iterable<Sample>, work: Work, limits: Limits): Promise<string> {
  const registry = new Registry();
  const gauges = new Map<string, Gauge>();
  for (const [key, labels, value] of samples) {
    if (value == null) continue;
    if (!mayRunNow(work.user)) await inTurn(work.user, () => undefined);
    hold(work, BYTES_PER_SERIES, limits);
    const [name, [help, labelNames]] = [`fleetgraph_${key}`, GAUGES[key]];
    obtain(gauges, name, () => new Gauge<string>({ name, help, labelNames, registers: [registry] })).inc(
      labels,
      value,
    );
  }
  let body = '';
  for (const name of gauges.keys()) {
    body += `${await inTurn(work.user, () => registry.getSingleMetricAsString(name))}\n`;
    if (body.length > limits.answerBytes) throw exceeded(limits, 'answerBytes');
  }
  return body;
}
