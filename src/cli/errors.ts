/** Ends a command, with its message on standard error. */
export class CommandError extends Error {}

/** The gateway gave no answer, or only a part of one. Asking again may work. */
export class UnreachableError extends CommandError {}
