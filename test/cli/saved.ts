import { writeFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { CAPI2, object, using } from '../families/objects.js';
import { useScratch } from '../kube/scratch.js';
import type { Untyped } from '../support/gateway.js';

export const yamlOf = (...objects) => objects.map((one) => stringify(one)).join('---\n');

export const machine = (name, metadata = {}) =>
  object(CAPI2, 'Machine', name, { clusterName: 'prod' }, undefined, metadata);

/** Files in a folder that is new for each test, and what a gateway makes of them. */
export function useFiles() {
  const scratch = useScratch();
  const relative = (text: string) => text.replaceAll(`${scratch.path()}/`, '');

  function write(files: Record<string, string | Buffer>) {
    for (const [name, content] of Object.entries(files)) writeFileSync(scratch.write(name, ''), content);
  }

  /** `notes` has the warnings about files, each as its code and file. */
  async function read(
    path: string,
    { query = '{ machines { nodes { name } } }', exclude = [], ...options }: Untyped = {},
  ) {
    const sources = [{ name: 'files', files: [scratch.path(path)], exclude }];
    const { data, extensions }: Untyped = await using({ sources, ...options }, (gateway) =>
      gateway.request(query),
    );
    const warnings = (extensions?.warnings ?? []).filter(({ code }) => !code.startsWith('SOURCE_'));
    return {
      data,
      warnings,
      names: data.machines?.nodes.map(({ name }) => name),
      notes: warnings.map(({ code, file = '' }) => relative(`${code} ${file}`)),
    };
  }

  const refusal = (path: string, options?) =>
    read(path, options).then(
      () => 'It was read.',
      ({ message }) => relative(message),
    );

  return { path: scratch.path, write, read, refusal };
}
