import { closeSync, openSync, writeSync } from 'node:fs';
import { dump } from 'js-yaml';
import type { KubeObject } from '../../src/kube/objects.js';
import { type Layout, objectsOfCluster } from './objects.js';

export interface Format {
  readonly name: string;
  readonly extension: string;
  readonly head?: string;
  readonly separator: string;
  readonly tail?: string;
  item(object: KubeObject): string;
}

const yaml = (value: unknown): string =>
  dump(value, { noArrayIndent: true, noRefs: true, skipInvalid: true });

/** As kubectl writes them, but for the last, which is as `jq -c '.items[]'` does. */
export const FORMATS = {
  yamlList: {
    name: 'YAML, one List',
    extension: 'yaml',
    head: 'apiVersion: v1\nitems:\n',
    item: (object) => yaml([object]),
    separator: '',
    tail: 'kind: List\nmetadata:\n  resourceVersion: ""\n',
  },
  yamlDocuments: { name: 'YAML, many documents', extension: 'yaml', item: yaml, separator: '---\n' },
  jsonList: {
    name: 'JSON, one List',
    extension: 'json',
    head: '{\n    "apiVersion": "v1",\n    "items": [\n',
    item: (object) => JSON.stringify(object, null, 4).replace(/^/gm, ' '.repeat(8)),
    separator: ',\n',
    tail: '\n    ],\n    "kind": "List"\n}\n',
  },
  jsonLines: {
    name: 'JSON, one object a line',
    extension: 'json',
    item: (object) => JSON.stringify(object),
    separator: '\n',
  },
} satisfies Record<string, Format>;

/**
 * The costliest for its size. With no managedFields it has twice the objects, and one character beyond Latin-1 makes
 * V8 keep the whole text at two bytes a character.
 */
export const DENSE_YAML: Format = {
  ...FORMATS.yamlList,
  name: 'YAML, one dense List',
  head: `# 東京\n${FORMATS.yamlList.head}`,
  item: (object) => yaml([{ ...object, metadata: { ...object.metadata, managedFields: undefined } }]),
};

export const PER_NAMESPACE = 10;

/** Writes whole namespaces of clusters until there are enough, and gives how many clusters that was. */
export function save(
  file: string,
  { head = '', separator, tail = '', ...format }: Format,
  isEnough: (written: { clusters: number; bytes: number }) => boolean,
): number {
  const descriptor = openSync(file, 'w');
  const layout: Layout = { clusters: Infinity, perNamespace: PER_NAMESPACE };
  const written = { clusters: 0, bytes: writeSync(descriptor, head) };
  while (written.clusters % PER_NAMESPACE > 0 || !isEnough(written)) {
    const items = objectsOfCluster(layout, written.clusters).map((object) => format.item(object));
    written.bytes += writeSync(descriptor, (written.clusters++ > 0 ? separator : '') + items.join(separator));
  }
  writeSync(descriptor, tail);
  closeSync(descriptor);
  return written.clusters;
}
