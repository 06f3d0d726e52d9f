import { expect, test } from '@jest/globals';
import { CAPI2, MARKER } from '../families/objects.js';
import { machine, useFiles, yamlOf } from './saved.js';

const { write, read, refusal } = useFiles();

const clean = `apiVersion: ${CAPI2}
kind: Cluster
metadata:
  name: prod
  generation: 2
spec:
  paused: true
  topology:
    workers:
      machineDeployments:
        - { name: md, replicas: 3 }
status:
  phase: Provisioned
  conditions:
    - type: Available
      status: "False"
      message: Waiting ...
`;
const query = `{ clusters { nodes {
  name generation paused ready conditions { status } nodePools { nodeCount { desired } }
} } }`;
const cutBy = (line) => clean.replace('  conditions:', `${line}\n  conditions:`);

test.each([
  ['numbers and booleans in quotes', clean.replace(/: (2|3|true)\b/g, ': "$1"')],
  ["a condition's status without its quotes", clean.replace('"False"', 'False')],
  ['an end marker', `---\n${clean}...\n`],
  ['an end marker between whole objects', `${clean}...\n${yamlOf(machine('worker'))}`],
  ['dots and a fence inside a message', clean.replace('Waiting ...', '|\n        ```\n        ...')],
  ['a list in lower case', `kind: list\nitems:\n- ${clean.replaceAll('\n', '\n  ')}`],
])('%s reads as the clean file does', async (_, content) => {
  write({ 'clean.yaml': clean, 'pasted.yaml': content });
  const { data } = await read('clean.yaml', { query });
  expect(data.clusters.nodes).toMatchObject([
    { paused: true, nodePools: [{}, { nodeCount: { desired: 3 } }] },
  ]);
  expect(await read('pasted.yaml', { query })).toMatchObject({ data, notes: [] });
});

test.each([
  ['dots that end the document early', cutBy('...'), 'line 14: a line of "..."'],
  [
    'dots in place of the status',
    clean.replace(/status:\n[^]*/, 'status:\n...\n'),
    'line 13: a line of "..."',
  ],
  ['indented dots', cutBy('  ...'), 'line 14: .*cut off by "..."'],
  ['a fence', `\`\`\`yaml\n${clean}\`\`\`\n`, 'line 1: .*Markdown fence'],
  ['a fence after a sentence', `Here is ${MARKER}:\n\n\`\`\`\n${clean}\`\`\`\n`, 'line 3: .*Markdown fence'],
  ['a closing fence', `${clean}\`\`\`\n`, 'line 18: .*Markdown fence'],
  ['a kind in lower case', clean.replace('Cluster', 'cluster'), 'line 1: .*written Cluster'],
  ['a kind in the plural', clean.replace('Cluster', 'Clusters'), 'line 1: .*written Cluster'],
  ["a provider's kind in lower case", clean.replace('Cluster', MARKER), 'line 1: .*letter case'],
  ['a group with a capital', clean.replace('cluster.', 'Cluster.'), 'line 1: .*lower case'],
  ['a group with no version', clean.replace('/v1beta2', ''), 'line 1: .*no version'],
  ['a field with a capital', clean.replace('status:', 'Status:'), 'line 1: the field status'],
  ['a tail of zeros', clean + '\0'.repeat(9), 'line 18: it is not valid UTF-8'],
])('%s is refused by its cause, in a folder too', async (_, content, cause) => {
  write({ 'in/pasted.yaml': content, 'in/whole.yaml': yamlOf(machine('worker')) });
  const message = await refusal('in');
  expect(message).toMatch(new RegExp(`^Cannot read in/pasted.yaml, ${cause}`));
  expect(message).not.toContain(MARKER);
});

test.each([
  ['dots for a value', clean.replace(/status:\n[^]*/, 'status:\n  ...\n'), '"..."'],
  ['dots in braces', clean.replace(/status:\n[^]*/, 'status: {...}\n'), '"..."'],
  ['dots for an item', `${clean}    - …\n`, '"..."'],
  ['dots that join the value above', cutBy('    ...'), '"..."'],
  ['a variable', clean.replace('true', `\${PAUSED:=${MARKER}}`), 'variable'],
  ['a variable for its name', clean.replace('prod', '${NAME}'), 'variable'],
  ['a template', clean.replace('true', `{{ .Values.${MARKER} }}`), 'template'],
  ['lost indentation', clean.replace('  conditions:', 'conditions:'), 'indentation'],
  ['a separator inside an object', clean.replace('status:', '---\nstatus:'), 'no apiVersion'],
  [
    'one page of a list',
    `${clean}---\n{ kind: List, metadata: { continue: ${MARKER} }, items: [] }`,
    'one page',
  ],
])('%s is read with a warning', async (_, content, cause) => {
  write({ 'pasted.yaml': content });
  const { data, warnings } = await read('pasted.yaml', { query });
  expect(data.clusters.nodes).toHaveLength(1);
  expect(warnings).toMatchObject([{ code: 'OBJECT_INCOMPLETE', message: expect.stringContaining(cause) }]);
  expect(JSON.stringify(warnings)).not.toContain(MARKER);
});

const identifiedAs = (identity) => {
  write({ 'pasted.yaml': clean.replace('  name: prod', yamlOf(identity).replace(/^(?=.)/gm, '  ')) });
  return read('pasted.yaml', { query: '{ clusters { nodes { name namespace } } }' });
};

test.each([
  ['name', 'Prod'],
  ['name', 'prod_1'],
  ['name', '${NAME}-prod'],
  ['namespace', 'DEMO'],
  ['namespace', 'de.mo'],
  ['namespace', ' demo '],
  ['namespace', 'ｄｅｍｏ'],
  ['namespace', 'a'.repeat(64)],
])('the %s "%s" is read as written, with a warning', async (field, value) => {
  const identity = { name: 'prod', namespace: 'demo', [field]: value };
  const { data, warnings } = await identifiedAs(identity);
  expect(data.clusters.nodes).toEqual([identity]);
  expect(warnings).toMatchObject([
    { code: 'OBJECT_MISNAMED', line: 1, message: expect.stringContaining(`The object's ${field} must be`) },
  ]);
  expect(JSON.stringify(warnings)).not.toContain(value);
});

test('a name may have a dot, and be longer than a namespace', async () => {
  const identity = { name: `eu.${'a'.repeat(64)}`, namespace: 'a'.repeat(63) };
  expect(await identifiedAs(identity)).toMatchObject({
    data: { clusters: { nodes: [identity] } },
    notes: [],
  });
});
