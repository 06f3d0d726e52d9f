import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { at, items, text } from '../../src/base/json.js';
import { KINDS } from '../../src/sandbox/kinds.js';
import { type Api, type Listing, pathOf } from '../fleet/api.js';
import { type ClusterTree, join, JOINED_KINDS } from '../fleet/tree.js';
import type { Bench, Site } from '../rig/bench.js';
import { call, fromRoot, startChild, stop } from '../rig/child.js';
import { Client } from '../rig/http.js';

const FOLDER = fromRoot('bench/openapi-gateway');

const STATUS = 'status { phase conditions { type status } }';
const LINK = 'metadata { uid ownerReferences { uid } }';

/** Only what the join reads. */
const SELECTIONS: Record<(typeof JOINED_KINDS)[number], string> = {
  Cluster: `metadata { name namespace } ${STATUS}`,
  Machine: `metadata { name namespace uid } spec { clusterName } ${STATUS}`,
  VSphereMachine: LINK,
  VSphereVM: LINK,
  IPAddressClaim: LINK,
  IPAddress: 'metadata { name ownerReferences { uid } } spec { address }',
};

const QUERY = `{ ${JOINED_KINDS.map((kind) => `${KINDS[kind].plural}(resourceVersion: "0") { items { ${SELECTIONS[kind]} } }`).join(' ')} }`;

export async function startGenerated(
  bench: Bench,
  { fleet, api }: Site,
): Promise<{ name: string; ask: () => Promise<ClusterTree[]> }> {
  const version = install();
  const child = startChild('bench/openapi-gateway/server.js');
  bench.defer(() => stop(child));
  const url = await call<string>(child, {
    openApi: await readOpenApi(api),
    url: fleet.url,
    caFile: fleet.caFile,
  });
  const client = new Client(url, { token: fleet.tokens.admin });
  return {
    name: `openapi-to-graphql ${version}, joined on the client`,
    ask: async () =>
      join(Object.values(await client.query<Record<string, Listing>>(QUERY)).map((list) => list.items)),
  };
}

/** Gives the version. */
function install(): string | undefined {
  const changedAt = (file: string): number =>
    statSync(`${FOLDER}/${file}`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
    const options = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
    execFileSync('npm', ['ci', '--prefix', FOLDER, ...options], { stdio: ['ignore', 'ignore', 'inherit'] });
  }
  return text(
    JSON.parse(readFileSync(`${FOLDER}/package.json`, 'utf8')),
    'dependencies',
    'openapi-to-graphql',
  );
}

/** The API server's own description of the six lists, as one document. */
async function readOpenApi({ client }: Api): Promise<object> {
  const paths: Record<string, object> = {};
  const schemas = {};
  for (const kind of JOINED_KINDS) {
    const { group, version, plural } = KINDS[kind];
    const answer = await client.send('GET', `/openapi/v3/apis/${group}/${version}`);
    // Kubernetes wraps a reference in allOf to give it a default, which openapi-to-graphql's validator refuses.
    const document: unknown = JSON.parse(
      answer.toString(),
      (_name, value) => items(value, 'allOf')[0] ?? value,
    );
    const path = at(document, 'paths', pathOf(kind)) as { get: object };
    paths[pathOf(kind)] = { ...path, get: { ...path.get, operationId: plural } };
    Object.assign(schemas, at(document, 'components', 'schemas'));
  }
  return { openapi: '3.0.0', info: { title: 'Kubernetes', version: '1' }, paths, components: { schemas } };
}
