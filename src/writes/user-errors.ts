export type UserErrorCode =
  | 'INVALID'
  | 'NOT_FOUND'
  | 'ALREADY_EXISTS'
  | 'CONFLICT'
  | 'FORBIDDEN'
  | 'UNSUPPORTED'
  | 'IN_USE'
  | 'TIMEOUT';

export interface UserError {
  readonly code: UserErrorCode;
  readonly message: string;
  readonly field: readonly string[] | undefined;
}

/** Ends a mutation for reasons that its caller can mend. */
export class UserErrors extends Error {
  constructor(readonly errors: readonly UserError[]) {
    super(errors[0]?.message);
  }
}

/** `field` is a path within the input, such as hosts.2.address. */
export function userError(code: UserErrorCode, message: string, field?: string): UserError {
  return { code, message, field: field ? ['input', ...field.split('.')] : undefined };
}

export function reject(code: UserErrorCode, message: string, field?: string): UserErrors {
  return new UserErrors([userError(code, message, field)]);
}

const MAX_FAULTS = 50;

/** Collects what is wrong with an input, so that one answer tells all of it. */
export class Faults {
  private readonly errors: UserError[] = [];

  add(field: string, message: string, code: UserErrorCode = 'INVALID'): void {
    if (this.errors.length < MAX_FAULTS) this.errors.push(userError(code, message, field));
  }

  /** `fault` is a phrase to follow the subject, or undefined when all is well. */
  check(field: string, subject: string, fault: string | undefined): void {
    if (fault !== undefined) this.add(field, `${subject} ${fault}.`);
  }

  /** @throws UserErrors if there are any. */
  raise(): void {
    if (this.errors.length > 0) throw new UserErrors(this.errors);
  }
}
