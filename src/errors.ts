/** A fault that the user can mend. Its message names the cause and the remedy, and is shown without a stack. */
export class UserError extends Error {
  override name = "UserError";
}

/** Where a value was read. */
export interface Source {
  file: string;
  line?: number;
  /** For a file that has no lines: "page 3", "record 12". */
  place?: string;
}

export const describeSource = ({ file, line, place }: Source): string =>
  `${file}${line === undefined ? "" : `:${line}`}${place ? `, ${place}` : ""}`;

export function errorAt(source: Source, message: string): UserError {
  return new UserError(`${describeSource(source)}: ${message}`);
}

export function isUserError(error: unknown): error is UserError {
  return error instanceof UserError;
}
