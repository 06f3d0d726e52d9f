import { quote } from '../../base/errors.js';
import { CommandError } from '../errors.js';
import {
  ClusterByIdDocument,
  ClustersByNameDocument,
  type NamedClusterFragment,
} from '../generated/operations.js';
import { printableLine } from '../terminal.js';
import { dataOf, everything, warningsOf } from './answers.js';
import type { AnswerWarning, Client } from './client.js';
import { gapsOf } from './gaps.js';

export type NamedCluster = NamedClusterFragment;

/** How a user named a cluster. With no `namespaces`, a name is looked for in all of them. */
export type ClusterName = { readonly text: string } & (
  | { readonly id: string }
  | { readonly name: string; readonly namespaces: string[] | undefined }
);

export interface Lookup {
  readonly cluster: NamedCluster | undefined;
  readonly warnings: readonly AnswerWarning[];
}

const MAX_LISTED = 20;
const TITLES: Record<string, string> = { KARMADA: 'Karmada member', PROVISIONER: 'Provisioner cluster' };

/** Reads NAMESPACE/NAME, NAME or an id. `namespaces` are those of --namespace. @throws CommandError */
export function parseClusterName(text: string, namespaces: string[] | undefined): ClusterName {
  const parts = text.split('/');
  if (parts.length === 3 || parts.includes(''))
    throw new CommandError(`${quote(text)} must be NAMESPACE/NAME, NAME or a cluster's id.`);
  const namespace = parts.length === 2 || parts.length === 5 ? parts.at(-2) : undefined;
  if (namespace !== undefined && namespaces && !namespaces.includes(namespace))
    throw new CommandError(`${quote(text)} is outside --namespace ${namespaces.join(', ')}.`);
  if (parts.length > 3) return { text, id: text };
  return { text, name: parts.at(-1) ?? '', namespaces: namespace === undefined ? namespaces : [namespace] };
}

/** The one cluster of that name, if the caller sees any. @throws CommandError, with the matches, if there are several */
export async function lookUpCluster(client: Client, wanted: ClusterName): Promise<Lookup> {
  if ('id' in wanted) {
    const answer = await client.execute(ClusterByIdDocument, { id: wanted.id });
    return { cluster: dataOf(answer).cluster ?? undefined, warnings: warningsOf(answer) };
  }
  const { text, ...filter } = wanted;
  const {
    nodes: matches,
    errors,
    warnings,
  } = await everything(client, ClustersByNameDocument, { filter }, (data) => data.clusters);
  if (errors.length > 0) throw new CommandError(errors.join(' '));
  if (matches.length <= 1) return { cluster: matches[0], warnings };
  const lines = [
    `${quote(text)} is the name of ${matches.length} clusters. Give one of their ids:`,
    ...matches.slice(0, MAX_LISTED).map(({ id }) => `  ${id}`),
    ...(matches.length > MAX_LISTED ? [`  and ${matches.length - MAX_LISTED} more`] : []),
  ];
  throw new CommandError(lines.map(printableLine).join('\n'));
}

/** @throws CommandError unless exactly one cluster has that name */
export async function findCluster(client: Client, wanted: ClusterName): Promise<NamedCluster> {
  const { cluster, warnings } = await lookUpCluster(client, wanted);
  if (cluster) return cluster;
  throw notFound(wanted, warnings);
}

export function notFound(wanted: ClusterName, warnings: Lookup['warnings']): CommandError {
  const absent = `There is no cluster ${quote(wanted.text)} that you may see.`;
  return new CommandError([absent, ...gapsOf(warnings)].map(printableLine).join('\n'));
}

/** NAMESPACE/NAME, or NAME for an object that has no namespace. */
export function pathOf({ namespace, name }: { namespace: string | null; name: string }): string {
  return namespace === null ? name : `${namespace}/${name}`;
}

export function titleOf(cluster: Pick<NamedCluster, 'type' | 'namespace' | 'name'>): string {
  return `${TITLES[cluster.type] ?? 'Cluster'} ${pathOf(cluster)}`;
}
