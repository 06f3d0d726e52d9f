import type { Cluster, User } from '@kubernetes/client-node';
// The package's index loads its whole generated client, which takes 70 MB. So this file is imported by its
// path, and the package is pinned.
import { newClusters, newContexts, newUsers } from '@kubernetes/client-node/dist/config_types.js';
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseDocument } from 'yaml';
import { quote } from '../base/errors.js';
import { at, isObject, items, text } from '../base/json.js';
import { CredentialsError, systemFault } from './errors.js';

/** A named entry of a kubeconfig. */
export interface Entry<T> {
  /** As client-node reads it. */
  value: T;
  /** As written, for the fields that client-node drops. */
  fields: unknown;
  /** What its relative paths start from. */
  folder: string;
}

export interface ContextEntries {
  cluster: Entry<Cluster>;
  user?: Entry<User>;
}

interface Kubeconfig {
  file: string;
  content: unknown;
}

export function readCredentialFile(file: string, role: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    throw new CredentialsError(`cannot read the ${role} ${quote(file)}: ${systemFault(error)}`);
  }
}

/** The cluster and user of a context. As in kubectl, the first file to set a name or a value wins. */
export function selectContext(files: string[], wanted?: string): ContextEntries {
  const configs = files.map(readKubeconfig);
  const where = `the kubeconfig ${files.map(quote).join(', ')}`;
  const name = wanted || configs.map(({ content }) => text(content, 'current-context')).find(Boolean);
  if (!name) throw new CredentialsError(`${where} has no current-context, and no context was named`);

  function find<T>(role: string, entryName: string, read: (list: unknown[]) => T[]): Entry<T> {
    for (const { file, content } of configs) {
      const entry = items(content, `${role}s`).find((item) => text(item, 'name') === entryName);
      if (!entry) continue;
      try {
        return { value: read([entry])[0] as T, fields: at(entry, role), folder: dirname(resolve(file)) };
      } catch {
        const fault = { context: 'names no cluster', cluster: 'has no server' }[role] ?? 'cannot be read';
        throw new CredentialsError(
          `the ${role} ${quote(entryName)} in the kubeconfig ${quote(file)} ${fault}`,
        );
      }
    }
    throw new CredentialsError(`${where} has no ${role} named ${quote(entryName)}`);
  }

  const context = find('context', name, newContexts).value;
  return {
    cluster: find('cluster', context.cluster, newClusters),
    user: context.user ? find('user', context.user, newUsers) : undefined,
  };
}

function readKubeconfig(file: string): Kubeconfig {
  const source = readCredentialFile(file, 'kubeconfig');
  // kubectl reads YAML 1.1, in which `yes` is true and `<<` merges.
  const document = parseDocument(source, { version: '1.1', uniqueKeys: false, logLevel: 'error' });
  const fault = (what: string): CredentialsError =>
    new CredentialsError(`the kubeconfig ${quote(file)} ${what}`);
  const [error] = document.errors;
  if (error) throw fault(`is not valid YAML (line ${error.linePos?.[0].line ?? 1})`);
  let content: unknown;
  try {
    content = document.toJS();
  } catch {
    throw fault('is not valid YAML (an alias cannot be resolved)');
  }
  if (content != null && !isObject(content)) throw fault('is not a YAML mapping');
  return { file, content };
}

/** PEM that a kubeconfig gives either in base64, which wins, or in a file. */
export function readPem(entry: Entry<unknown>, field: string): string | undefined {
  const data = text(entry.fields, `${field}-data`);
  if (data) return Buffer.from(data, 'base64').toString();
  const file = text(entry.fields, field);
  return file && readCredentialFile(resolve(entry.folder, file), field);
}
