export type WarningCode =
  | 'POOLS_LEFT_BEHIND'
  | 'IMAGE_UNCHANGED'
  | 'ADDRESSES_SHORT'
  | 'MACHINES_REPLACED'
  | 'WILL_STALL'
  | 'WORKLOADS_REMOVED'
  | 'WORKLOADS_LEFT'
  | 'FIELDS_REMOVED'
  | 'SECRETS_UNCHANGED'
  | 'POOL_OVERLAP'
  | 'NOT_DRY_RUN'
  | 'NOT_OBSERVED'
  | 'UPSTREAM'
  | 'OTHER';

/** Something that a mutation's caller should know, though it did not stop the mutation. */
export interface WriteWarning {
  readonly code: WarningCode;
  readonly message: string;
}

const MOST_LISTED = 20;

/** A list for a message, cut short where it is long. Only the entries that are shown are spelled. */
export function listSome<T>(entries: readonly T[], spell: (entry: T) => string = String): string {
  const more = entries.length - MOST_LISTED;
  return entries.slice(0, MOST_LISTED).map(spell).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
