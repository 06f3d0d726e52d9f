import type { TestClient, Untyped } from '../../support/gateway.js';

const HEALTH = `
  cluster(id: $id) { health nodePools { name health } }
  problems(filter: { namespaces: [$namespace] }) { nodes { code severity message } }`;
const VARIABLES = '($id: ID!, $namespace: String!)';

const variablesOf = (id: string) => ({ id, namespace: id.split('/').at(-2) });

/** The health of a cluster and its pools, and the problems of its namespace. */
export const healthOf = (gateway: TestClient, id: string) =>
  gateway.query(`query ${VARIABLES} { ${HEALTH} }`, variablesOf(id));

/** Follows the same until it is stopped, and then resolves to every answer. */
export function recordHealth(gateway: TestClient, id: string): () => Promise<Untyped[]> {
  const socket = gateway.socket();
  const query = `subscription ${VARIABLES} { live { ${HEALTH} } }`;
  const results = socket.iterate({ query, variables: variablesOf(id) });
  const answers: Untyped[] = [];
  const reading = (async () => {
    for await (const { data } of results) answers.push(data.live);
  })();
  return async () => {
    await results.return?.();
    await reading;
    await socket.dispose();
    return answers;
  };
}
