import type { Command } from 'commander';
import { errorsOf, everything, type Page, warningsOf } from '../client/answers.js';
import type { Answer, Client, Operation } from '../client/client.js';
import { follow } from '../client/follow.js';
import { gapsOf } from '../client/gaps.js';
import { findCluster, type NamedCluster, parseClusterName, titleOf } from '../client/lookup.js';
import { withClient } from '../client/open.js';
import type { DescribeFlags } from '../describe.js';
import { CommandError, UnreachableError } from '../errors.js';
import {
  DescribeClusterDocument,
  MoreClaimsDocument,
  MoreMachinesDocument,
  type TreeClusterFragment,
  WatchDescriptionDocument,
} from '../generated/operations.js';
import { Screen } from '../output/screen.js';
import { untilStopped } from '../signals.js';
import { complain, print, printableLine, warn } from '../terminal.js';
import { formatDescription } from './format.js';
import type { Description } from './tree.js';

export async function runDescribe(name: string, flags: DescribeFlags, command: Command): Promise<void> {
  const wanted = parseClusterName(name, flags.namespace);
  await withClient(command, async (client) =>
    (flags.watch ? watch : describe)(client, await findCluster(client, wanted), flags),
  );
}

async function describe(client: Client, cluster: NamedCluster, flags: DescribeFlags): Promise<void> {
  const answer = await client.execute(DescribeClusterDocument, { id: cluster.id });
  const errors = errorsOf(answer);
  if (!answer.data?.cluster) throw new CommandError(errors.join(' ') || `${titleOf(cluster)} is gone.`);
  await print(formatDescription(await complete(client, answer.data.cluster), flags).join('\n'));
  gapsOf(warningsOf(answer)).forEach(warn);
  errors.forEach(complain);
  if (errors.length > 0) process.exitCode = 1;
}

/** A terminal shows the latest description alone. Anything else is sent each one that differs. */
async function watch(client: Client, cluster: NamedCluster, flags: DescribeFlags): Promise<void> {
  const screen = Screen.on(process.stdout);
  const answers = follow(client, WatchDescriptionDocument, { id: cluster.id }, { signal: untilStopped() });
  let lines: string[] = [];
  let printed: string | undefined;
  for await (const answer of answers) {
    const { cluster: present, clusterRef } = answer.data?.live ?? {};
    if (clusterRef?.state === 'MISSING') return print(printableLine(`${titleOf(cluster)} is gone.`));
    if (clusterRef?.state === 'FORBIDDEN') throw new CommandError(`You may not watch ${cluster.id}.`);
    const notes = notesOf(answer, present != null);
    try {
      if (present) lines = formatDescription(await complete(client, present), flags);
    } catch (error) {
      if (!(error instanceof UnreachableError)) throw error;
      notes.push(printableLine(`Out of date: ${error.message}`));
    }
    // The notes come first, since a terminal may be too short for the end.
    const frame = [...notes, ...lines];
    if (screen) screen.show(frame);
    else if (frame.join('\n') !== printed) await print(`${(printed = frame.join('\n'))}\n`);
  }
}

function notesOf(answer: Answer, isCurrent: boolean): string[] {
  const errors = errorsOf(answer).map((message) => (isCurrent ? message : `Out of date: ${message}`));
  return [...errors, ...gapsOf(warningsOf(answer))].map(printableLine);
}

/** Adds the machines and claims that are past the first page. */
async function complete(client: Client, cluster: TreeClusterFragment): Promise<Description> {
  async function all<Data, Node extends { id: string }>(
    first: Page<Node> | null,
    operation: Operation<Data, { id: string | number; after?: string | null | undefined }>,
    listOf: (data: Data) => Page<Node> | null | undefined,
  ): Promise<Node[]> {
    if (!first?.pageInfo.hasNextPage) return first?.nodes ?? [];
    const variables = { id: cluster.id, after: first.pageInfo.endCursor };
    const { nodes, errors } = await everything(client, operation, variables, listOf);
    if (nodes.length === 0 && errors.length > 0) throw new CommandError(errors.join(' '));
    return [...first.nodes, ...nodes];
  }
  const [machines, claims] = await Promise.all([
    all(cluster.machines, MoreMachinesDocument, (data) => data.cluster?.machines),
    all(cluster.ipAddressClaims, MoreClaimsDocument, (data) => data.cluster?.ipAddressClaims),
  ]);
  return { cluster, machines, claims };
}
