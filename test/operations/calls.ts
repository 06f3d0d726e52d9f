import { expect } from '@jest/globals';
import { defaultSchema } from '../support/schema.js';
import type { TestClient, Untyped } from '../support/gateway.js';

const PAYLOAD = `
  writes { action resourceId apiGroup kind namespace name manifest }
  userErrors { code message field }
  warnings
  warningDetails { code message }`;

export function mutationNames() {
  return Object.keys(defaultSchema.getMutationType().getFields());
}

/** Runs mutations by name, as one caller. */
export function calls(client: Pick<TestClient, 'request'>) {
  /** The whole response, with the payload as `data.payload`. */
  function send(name: string, input: object, selection = '') {
    const type = defaultSchema.getMutationType().getFields()[name].args[0].type;
    return client.request(
      `mutation ($input: ${type}) { payload: ${name}(input: $input) { ${PAYLOAD} ${selection} } }`,
      { input },
    );
  }

  async function call(name: string, input: object, selection = '') {
    const { data, errors } = await send(name, input, selection);
    expect(errors).toBeUndefined();
    expect(data.payload.warningDetails.map(({ message }) => message)).toEqual(data.payload.warnings);
    return data.payload;
  }

  async function succeed(name: string, input: object, selection = '') {
    const payload = await call(name, input, selection);
    expect(payload.userErrors).toEqual([]);
    return payload;
  }

  /** Each user error as "CODE path.to.input". It fails if anything was written. */
  async function refusals(name: string, input: object) {
    const { userErrors, writes } = await call(name, input);
    expect(writes).toEqual([]);
    return userErrors.map(({ code, field }) => [code, field?.slice(1).join('.')].join(' ').trim());
  }

  /** Each warning of a call that succeeds, as "CODE message". */
  async function warnings(name: string, input: object) {
    return (await succeed(name, input)).warningDetails.map(({ code, message }) => `${code} ${message}`);
  }

  return { send, call, succeed, refusals, warnings };
}

export const actionsOf = ({ writes }: Untyped) =>
  writes.map(({ action, kind, name }) => `${action} ${kind} ${name}`);

export const clusterId = (namespace: string, name: string) =>
  `default/cluster.x-k8s.io/Cluster/${namespace}/${name}`;
export const machineId = (namespace: string, name: string) =>
  `default/cluster.x-k8s.io/Machine/${namespace}/${name}`;
export const memberId = (name: string) => `default/cluster.karmada.io/Cluster/${name}`;
export const provisionedId = (namespace: string, name: string) =>
  `default/k8sprovisioner.appstack.io/Cluster/${namespace}/${name}`;
export const poolId = (namespace: string, name: string) =>
  `default/ipam.cluster.x-k8s.io/InClusterIPPool/${namespace}/${name}`;
export const claimId = (namespace: string, name: string) =>
  `default/ipam.cluster.x-k8s.io/IPAddressClaim/${namespace}/${name}`;
