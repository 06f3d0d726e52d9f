import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from '@jest/globals';
import { freePort } from '../../src/sandbox/control-plane.js';
import { eventually } from '../support/eventually.js';
import type { Untyped } from '../support/gateway.js';

const PROMETHEUS = process.env.FLEETGRAPH_PROMETHEUS || 'prometheus';
const found = spawnSync(PROMETHEUS, ['--version']).status === 0;

if (!found) {
  const why = `Cannot run ${PROMETHEUS}. Put Prometheus on PATH, or name it in FLEETGRAPH_PROMETHEUS.`;
  if (process.env.CI === 'true') throw new Error(`With CI=true the alerts' tests may not be skipped. ${why}`);
  const rule = '!'.repeat(100);
  process.stderr.write(`\n${rule}\nSKIPPED: the tests of the alerts and the dashboard.\n${why}\n${rule}\n\n`);
}

export const describeWithPrometheus = found ? describe : describe.skip;

/** Runs Prometheus on loopback, with its files in the folder. */
export async function startPrometheus(folder: string, jobs: object[], groups: object[]) {
  const [configFile, ruleFile] = ['prometheus.json', 'rules.json'].map((name) => join(folder, name));
  const global = { scrape_interval: '2s', evaluation_interval: '1s' };
  writeFileSync(ruleFile, JSON.stringify({ groups }));
  writeFileSync(configFile, JSON.stringify({ global, rule_files: [ruleFile], scrape_configs: jobs }));
  const address = `127.0.0.1:${await freePort()}`;
  const child = spawn(
    PROMETHEUS,
    [
      `--config.file=${configFile}`,
      `--storage.tsdb.path=${join(folder, 'tsdb')}`,
      `--web.listen-address=${address}`,
      '--log.level=error',
    ],
    { stdio: ['ignore', 'ignore', 'inherit'] },
  );
  const exited = once(child, 'exit');

  async function api(path: string, parameters = {}): Promise<Untyped> {
    const response = await fetch(`http://${address}/api/v1/${path}?${new URLSearchParams(parameters)}`);
    const answer: Untyped = await response.json();
    expect({ parameters, ...answer }).toMatchObject({
      parameters,
      status: 'success',
      data: expect.anything(),
    });
    return answer.data;
  }

  async function stop() {
    child.kill('SIGKILL');
    await exited;
  }

  await eventually(() => api('rules')).catch(async (error) => {
    await stop();
    throw error;
  });
  return {
    api,
    stop,
    /** Each series' labels, with its `value`. */
    query: async (query: string): Promise<Untyped[]> =>
      (await api('query', { query })).result.map(({ metric, value }) => ({
        ...metric,
        value: Number(value[1]),
      })),
  };
}
