import { ID, InterfaceType, ObjectType } from 'type-graphql';
import type { Write, WriteAction } from '../../src/operations/operation.js';
import type { UserError, UserErrorCode } from '../../src/operations/user-errors.js';
import { Always, declareEnum, Maybe } from '../declare.js';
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
    TIMEOUT: 'The write was made, and the wait that followed ran out.',
  },
);

@ObjectType('UserError', { description: 'A refusal that the caller can mend.' })
class UserErrorType {
  @Always(() => UserErrorCodeEnum, 'Why, for programs.') code!: UserErrorCode;
  @Always(() => String, 'Why, for people.') message!: string;
  @Maybe(() => [String], 'The path to the input at fault: ["input", "hosts", "2", "address"].')
  field?: string[];
}

const WriteActionEnum = declareEnum<WriteAction>('WriteAction', 'What a write did to its object.', {
  CREATED: 'It made it.',
  UPDATED: 'It changed it.',
  UNCHANGED: 'It was already as asked for.',
  DELETED: 'It deleted it. Finalizers may still hold it.',
});

@ObjectType('Write', { description: 'What a mutation did to one object.' })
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

@InterfaceType('Payload', {
  description:
    "A mutation's answer. In a dry run only `writes` previews: object fields hold the stored state, or null for a create.",
})
abstract class PayloadInterface {
  @Always(() => [WriteType], 'What was written, in order; in a dry run, what would be.') writes!: Write[];
  @Always(() => [UserErrorType], 'Empty on success.') userErrors!: UserError[];
  @Always(() => [String], 'What the caller should know, though it did not stop the mutation.')
  warnings!: string[];
}

function Payload(name: string, of: string): ClassDecorator {
  return ObjectType(name, { implements: PayloadInterface, description: `The answer to ${of}.` });
}

@Payload('ClusterPayload', 'a mutation of a cluster')
export class ClusterPayload {}

@Payload('NodePoolPayload', 'a mutation of a node pool')
export class NodePoolPayload {}

@Payload('IPPoolPayload', 'a mutation of an IP pool')
export class IPPoolPayload {}

@Payload('IPAddressClaimPayload', 'a claim for an address')
export class IPAddressClaimPayload {}

@Payload('ResourcePayload', 'a mutation of any object')
export class ResourcePayload {}

@Payload('ApplyPayload', '`applyManifests`')
export class ApplyPayload {}

@Payload('DeletePayload', 'a mutation that deletes')
export class DeletePayload {
  @Maybe(() => ID, 'The id of what was deleted. Null if that was refused.') targetId?: string;
}

@ObjectType('Action', { description: 'A mutation that applies to an object.' })
export class ActionType {
  @Always(() => String, 'Its name.') mutation!: string;
  @Always(() => Boolean, 'Whether the caller may run it, by a decision of the last few seconds.')
  allowed!: boolean;
  @Maybe(() => UserErrorCodeEnum, 'Why not.') reason?: UserErrorCode;
}
