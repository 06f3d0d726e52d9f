// Fails if an import points up the layers, or crosses one of the other borders below.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import process from 'node:process';

// Top to bottom.
const LAYERS = [
  'src/cli/',
  'src/sandbox/',
  'src/families/',
  'src/transports/',
  'src/engine/',
  'resolvers/',
  'schema/',
  'src/subscriptions/',
  'src/writes/',
  'src/problems/',
  'src/view/',
  'src/access/',
  'src/sources/',
  'src/model/',
  'src/store/',
  'src/kube/',
  'src/base/',
];

const BORDERS = [
  ...LAYERS.map((layer, above) => ({
    within: layer,
    closed: LAYERS.slice(0, above),
    why: 'Imports point down the list of layers in scripts/check-layers.mjs.',
  })),
  {
    within: 'resolvers/',
    closed: ['src/store/store.js'],
    why: 'Resolvers read through the view, which checks permissions.',
  },
  // The layers below the families are the core. These files beside the layers would lead it to them.
  ...LAYERS.slice(LAYERS.indexOf('src/families/')).map((layer) => ({
    within: layer,
    closed: ['src/authoring.js', 'src/default-families.js', 'src/gateway.js', 'src/index.js'],
    why: 'A gateway is handed its families, so neither the core nor a family may know the list.',
  })),
  {
    within: 'src/families/',
    closed: ['src/store/store.js', 'src/engine/', 'src/transports/'],
    why: 'A family reads through the graph, which checks permissions, and knows no transport.',
  },
  {
    within: 'console/',
    closed: ['src/', 'schema/', 'resolvers/'],
    why: 'The console is a client like any other: it uses only the public API.',
  },
];

for (const { within, closed, why } of BORDERS) {
  const names = readdirSync(within, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  for (const file of names.map((name) => within + name.replaceAll(sep, '/'))) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/\b(?:from |import[ (])'(\.[^']*)'/g)) {
      const target = posix.join(posix.dirname(file), path);
      if (!closed.some((prefix) => target.startsWith(prefix))) continue;
      process.stderr.write(`${file} imports ${target}. ${why}\n`);
      process.exitCode = 1;
    }
  }
}
