export type WarningCode =
  | 'POOLS_LEFT_BEHIND'
  | 'IMAGE_UNCHANGED'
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
