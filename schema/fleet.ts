import { Int } from 'type-graphql';
import type { SyncState } from '../src/store/table.js';
import type { SourceKind, SourceStatus } from '../src/view/source-status.js';
import type { FleetSummary, Tally } from '../src/view/summary.js';
import { Always, declareEnum, Maybe, ObjectOf } from './declare.js';

@ObjectOf<FleetSummary>('FleetSummary', 'Counts of the clusters that a filter takes, and of their machines.')
export class FleetSummaryType {
  @Always(() => Int, 'How many clusters there are.') clusters!: number;
  @Always(() => Int, 'How many of them are ready.') readyClusters!: number;
  @Always(() => [TallyType], 'The clusters by `phase`, commonest first.') byPhase!: Tally[];
  @Always(() => [TallyType], 'The clusters by `provider`, commonest first.') byProvider!: Tally[];
}

@ObjectOf<Tally>('Tally', 'How many clusters have one value.')
export class TallyType {
  @Maybe(() => String, 'The value, or null for those that have none.') key?: string;
  @Always(() => Int, 'How many have it.') count!: number;
}

const SyncStateEnum = declareEnum<SyncState>('SyncState', 'How well the gateway knows a kind or a source.', {
  SYNCED: 'It has been read and is being watched.',
  STALE: 'Contact is lost and the last known state is served.',
  UNAVAILABLE: 'It has never been read.',
  NOT_INSTALLED: 'The source does not serve it, so there are none.',
});

@ObjectOf<SourceStatus>('Source', 'One API server, or one set of files.')
export class SourceType {
  @Always(() => String, 'The first part of the ids of its objects.') name!: string;
  @Always(() => SyncStateEnum, 'STALE if any of its kinds is, and UNAVAILABLE if none has been read.')
  state!: SyncState;
  @Always(() => Boolean, 'True for files.') readOnly!: boolean;
  @Always(() => [SourceKindType], 'The kinds that it is read for. Empty if it does not know the caller.')
  kinds!: SourceKind[];
}

@ObjectOf<SourceKind>('SourceKind', 'One kind of one source.')
export class SourceKindType {
  @Always(() => String, 'Its API group.') apiGroup!: string;
  @Always(() => String, 'Its name.') kind!: string;
  @Maybe(() => String, 'The version that it is read at.') version?: string;
  @Maybe(() => Boolean, 'Whether its objects are in namespaces. Null with no version.') namespaced?: boolean;
  @Always(() => SyncStateEnum, 'How well it is known.') state!: SyncState;
  @Maybe(() => String, 'Why it is STALE or UNAVAILABLE.') message?: string;
}
