// Times the redaction of an ordinary fleet, and of the costliest objects that an API server stores:
// npx tsx bench/redaction.ts
import { cpus } from 'node:os';
import { registryOf } from '../src/default-families.js';
import type { KubeObject } from '../src/kube/objects.js';
import { exampleFleet } from '../src/sandbox/fleet/example-fleet.js';

const BYTES = 1_500_000;
/** Just within what is scrubbed of one object. */
const TEXT_BYTES = 145_000;
const TARGET_MS = 100;
const RUNS = 5;

const registry = registryOf();

const objectOf = (group: string, kind: string, content: object, metadata = {}): KubeObject => ({
  apiVersion: `${group}cluster.x-k8s.io/v1beta2`,
  kind,
  metadata: { namespace: 'team', name: 'large', ...metadata },
  ...content,
});
const unknown = (content: object, metadata = {}): KubeObject =>
  objectOf('infrastructure.', 'OtherMachine', content, metadata);
const many = <T>(bytesEach: number, make: (n: number) => T): T[] =>
  Array.from({ length: BYTES / bytesEach }, (_, n) => make(n));
const filled = (piece: string, bytes: number): string => piece.repeat(bytes / piece.length);
const saying = (messages: string[]) => ({ conditions: messages.map((message) => ({ message })) });

/** Each is the start of a pattern that never completes, or of one that matches at once. */
const PIECES = [
  ...[
    '://',
    '://a:',
    '://a:b@',
    'a:b',
    'a:b@',
    '?a',
    '&token',
    '--',
    '--a-',
    '--token ',
    'token=a,',
    ' -u a',
    'token="',
    'token=\\"',
  ],
  ...[
    'eyJ-',
    'eyJaaaaaaaa.',
    'Bearer ',
    '-----BEGIN PRIVATE KEY',
    'variables[a]',
    '\n',
    '\n- ',
    'a:\n',
    '" ',
    '{a',
  ],
  ...['a', '1', ' ', '\\', 'QUFB', `${'QUFB'.repeat(6)} `],
];

const CASES: Record<string, KubeObject[]> = {
  'a list of numbers': [unknown({ spec: { list: many(2, () => 0) } })],
  'a map of numbers': [unknown({ spec: { map: Object.fromEntries(many(12, (n) => [`k${n}`, 0])) } })],
  'a spec of many fields': [unknown({ spec: Object.fromEntries(many(12, (n) => [`k${n}`, 0])) })],
  'small lists': [unknown({ spec: { list: many(200, () => Array.from({ length: 99 }, () => 0)) } })],
  'hidden values that a message nearly quotes': [
    unknown({
      spec: { list: many(510, (n) => `${'a'.repeat(n % 48)}"<${n}`.padEnd(500, 'b')) },
      status: saying([filled('a', TEXT_BYTES), filled('a', TEXT_BYTES)]),
    }),
  ],
  'many messages': [unknown({ status: saying(many(20, () => 'a=b')) })],
  'many variables': [
    objectOf('', 'Cluster', {
      spec: { topology: { variables: many(28, (n) => ({ name: `v${n}`, value: n })) } },
    }),
  ],
  'many definitions': [
    objectOf('', 'ClusterClass', {
      spec: {
        variables: many(70, (n) => ({ name: `v${n}`, schema: { openAPIV3Schema: { default: 'value' } } })),
      },
    }),
  ],
  'many annotations': [
    objectOf('', 'MachineDeployment', {
      spec: { template: { metadata: { annotations: Object.fromEntries(many(15, (n) => [`k${n}`, 'a'])) } } },
    }),
  ],
  'hostile messages': PIECES.map((piece) =>
    unknown({ status: saying(many(TEXT_BYTES, () => `=${filled(piece, TEXT_BYTES)}`)) }),
  ),
  'hostile annotations': PIECES.map((piece) => {
    const annotations = Object.fromEntries(many(TEXT_BYTES, (n) => [n, `=${filled(piece, TEXT_BYTES)}`]));
    return objectOf('', 'MachineDeployment', { spec: { template: { metadata: { annotations } } } });
  }),
};

/** In milliseconds of CPU time, which other work on the machine disturbs less than it does the clock. */
function median(work: () => unknown): number {
  const times = Array.from({ length: RUNS }, () => {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return times.sort((a, b) => a - b)[RUNS >> 1] ?? 0;
}

console.log(`${cpus()[0]?.model ?? ''}, Node ${process.version}, the median of ${RUNS} runs`);
const fleet = exampleFleet(new Date());
const perObject = median(() => {
  for (let round = 0; round < 100; round++) for (const object of fleet) registry.redact(object);
});
console.log(`the example fleet: ${((perObject * 10) / fleet.length).toFixed(1)} µs for each object`);

for (const [name, objects] of Object.entries(CASES)) {
  const times = objects.map((object) => {
    const parsed = JSON.parse(JSON.stringify(object)) as KubeObject;
    return median(() => registry.redact(parsed));
  });
  const worst = Math.max(...times);
  const piece = objects.length > 1 ? `, of ${JSON.stringify(PIECES[times.indexOf(worst)])}` : '';
  console.log(`${name}: ${worst.toFixed(0)} ms${piece}${worst > TARGET_MS ? `, over ${TARGET_MS}` : ''}`);
  if (worst > TARGET_MS) process.exitCode = 1;
}
