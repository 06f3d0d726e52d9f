import { ID } from 'type-graphql';
import type { Action } from '../../src/writes/actions.js';
import type { UserError, UserErrorCode } from '../../src/writes/user-errors.js';
import type { WarningCode, WriteWarning } from '../../src/writes/warnings.js';
import type { Outcome, Write, WriteAction } from '../../src/writes/writer.js';
import { Always, declareEnum, InterfaceOf, Maybe, ObjectOf } from '../declare.js';
import { Json } from '../scalars.js';

const UserErrorCodeEnum = declareEnum<UserErrorCode>(
  'UserErrorCode',
  'Why a mutation was refused. It can grow.',
  {
    INVALID: 'The input is wrong, to the gateway or to the API server.',
    NOT_FOUND: 'Something that the input names does not exist.',
    ALREADY_EXISTS: 'The name is taken by something that was made from another input.',
    CONFLICT: 'The object is not in a state that allows this, or not as expected.',
    FORBIDDEN: 'The caller may not do this.',
    UNSUPPORTED: 'The source or the family has no such thing.',
    IN_USE: 'Something still depends on it.',
    TIMEOUT:
      'The write was made, and the wait that followed ran out. The message says whether the write stays.',
  },
);

@ObjectOf<UserError>('UserError', 'A refusal that the caller can mend.')
class UserErrorType {
  @Always(() => UserErrorCodeEnum, 'Why, for programs.') code!: UserErrorCode;
  @Always(() => String, 'Why, for people.') message!: string;
  @Maybe(() => [String], 'The path to the input at fault: ["input", "hosts", "2", "address"].')
  field?: string[];
}

const WarningCodeEnum = declareEnum<WarningCode>('WarningCode', 'What a warning is about. It can grow.', {
  POOLS_LEFT_BEHIND: 'Only the control plane is upgraded. The message names the pools that are not.',
  IMAGE_UNCHANGED: 'The version changes, but the machines are still made from the same template.',
  ADDRESSES_SHORT:
    'New machines or claims need more addresses than an IP pool has free. The message has the figures.',
  MACHINES_REPLACED: 'The change replaces machines. The message names their pools.',
  WILL_STALL: 'The write is accepted, but its controller is not expected to finish it as things are.',
  WORKLOADS_REMOVED: 'Karmada deletes what it has propagated to the member.',
  WORKLOADS_LEFT: 'What Karmada has propagated to the member is left running there.',
  FIELDS_REMOVED: 'Fields are removed that an earlier apply set, or that a variable had.',
  SECRETS_UNCHANGED: 'An earlier call stored other passwords or tokens, and those are kept.',
  POOL_OVERLAP: 'Another pool can hand out the same addresses.',
  NOT_DRY_RUN: 'A write depends on an earlier one, so the API server could not check it beforehand.',
  NOT_OBSERVED: 'The gateway has not seen the write in its watches, so queries may not show it.',
  UPSTREAM: 'It comes from the API server or an admission webhook.',
  OTHER: 'Anything else. A later release may give it a code of its own.',
});

@ObjectOf<WriteWarning>('Warning', 'What the caller should know, though it did not stop the mutation.')
class WarningType {
  @Always(() => WarningCodeEnum, 'What it is about, for programs.') code!: WarningCode;
  @Always(() => String, 'The same, for people.') message!: string;
}

const WriteActionEnum = declareEnum<WriteAction>('WriteAction', 'What a write did to its object.', {
  CREATED: 'It made it.',
  UPDATED: 'It changed it.',
  UNCHANGED: 'It was already as asked for.',
  DELETED: 'It deleted it. Finalizers may still hold it.',
});

@ObjectOf<Write>('Write', 'What a mutation did to one object.')
class WriteType {
  @Always(() => WriteActionEnum, 'What it did.') action!: WriteAction;
  @Maybe(() => ID, 'Null for a kind that the graph does not hold, such as Secret.') resourceId?: string;
  @Maybe(() => String, "The object's API group, which is empty for the core group.") apiGroup?: string;
  @Always(() => String, "The object's kind.") kind!: string;
  @Maybe(() => String, 'Null for a cluster-scoped kind.') namespace?: string;
  @Always(() => String, "The object's name.") name!: string;
  @Maybe(() => Json, 'The object as written, with credentials redacted. Null for a delete.')
  manifest?: unknown;
}

@InterfaceOf<Outcome>(
  'Payload',
  "A mutation's answer. In a dry run only `writes` previews: object fields hold the stored state, or null for a create.",
)
export abstract class PayloadInterface {
  @Always(() => [WriteType], 'What was written, in order; in a dry run, what would be.') writes!: Write[];
  @Always(() => [UserErrorType], 'Empty on success.') userErrors!: UserError[];
  @Always(() => [String], 'What the caller should know, though it did not stop the mutation.')
  warnings!: string[];
  @Always(() => [WarningType], '`warnings`, each with a code that a script can act on.')
  warningDetails!: WriteWarning[];
}

/** Declares the answer to a mutation. Its edges are given the mutation's Outcome. */
export function Payload(name: string, of: string): ReturnType<typeof ObjectOf<Outcome>> {
  return ObjectOf<Outcome>(name, `The answer to ${of}.`, [PayloadInterface]);
}

@Payload('ClusterPayload', 'a mutation of a cluster')
export class ClusterPayload {}

@Payload('NodePoolPayload', 'a mutation of a node pool')
export class NodePoolPayload {}

@Payload('ResourcePayload', 'a mutation of any object')
export class ResourcePayload {}

@Payload('ApplyPayload', '`applyManifests`')
export class ApplyPayload {}

@Payload('DeletePayload', 'a mutation that deletes')
export class DeletePayload {
  @Maybe(() => ID, 'The id of what was deleted. Null if that was refused.') targetId?: string;
}

@Payload('KubeconfigPayload', '`fetchKubeconfig`')
export class KubeconfigPayload {
  @Maybe(() => String, 'The file, with its credentials. Null in a dry run, or if the call was refused.')
  kubeconfig?: string;
}

@ObjectOf<Action>('Action', 'A mutation that applies to an object.')
export class ActionType {
  @Always(() => String, 'Its name.') mutation!: string;
  @Always(() => Boolean, 'Whether the caller may run it, by a decision of the last few seconds.')
  allowed!: boolean;
  @Maybe(() => UserErrorCodeEnum, 'Why not.') reason?: UserErrorCode;
}
