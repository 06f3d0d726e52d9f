import { readFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { buildSchema } from 'graphql';
import type { TestClient } from '../../support/gateway.js';
import { asYaml } from './manifests.js';

const MUTATIONS = buildSchema(readFileSync('schema/schema.graphql', 'utf8')).getMutationType().getFields();

/** The fields of a payload that hold its warnings. */
export const WARNINGS = 'warningDetails { code message }';

export interface PoolMachine {
  id: string;
  namespace: string;
  name: string;
}

export interface Pool {
  id: string;
  name: string;
  role: string;
  machines: PoolMachine[];
}

export const clusterId = (namespace: string, name: string) =>
  `default/cluster.x-k8s.io/Cluster/${namespace}/${name}`;

/** Shorthand for the calls that most tests make through the gateway's public API. */
export function callsTo(gateway: TestClient) {
  /** Sends a mutation, and returns its payload with `userErrors` and any other fields that are asked for. */
  async function attempt(mutation: string, input: object, fields = '') {
    const { type } = MUTATIONS[mutation].args[0];
    const selection = `{ userErrors { code message } ${fields} }`;
    const operation = `mutation ($input: ${type}) { payload: ${mutation}(input: $input) ${selection} }`;
    return (await gateway.query(operation, { input })).payload;
  }

  /** As `attempt`, for a mutation that must be accepted. */
  async function mutate(mutation: string, input: object, fields = '') {
    const payload = await attempt(mutation, input, fields);
    expect(payload.userErrors).toEqual([]);
    return payload;
  }

  async function findPool(id: string, matches: (pool: Pool) => boolean): Promise<Pool> {
    const { cluster } = await gateway.query(
      'query ($id: ID!) { cluster(id: $id) { nodePools { id name role machines { nodes { id namespace name } } } } }',
      { id },
    );
    const pool = cluster.nodePools.find(matches);
    if (!pool) throw new Error(`There is no such pool among ${JSON.stringify(cluster.nodePools)}`);
    return { ...pool, machines: pool.machines.nodes };
  }

  return {
    attempt,
    mutate,
    /** Applies objects, and takes over any of their fields that another writer owns. */
    apply: (...objects: object[]) => mutate('applyManifests', { manifests: asYaml(objects), force: true }),
    controlPlane: (id: string) => findPool(id, ({ role }) => role === 'CONTROL_PLANE'),
    workers: (id: string, name: string) => findPool(id, (pool) => pool.name === name),
  };
}
