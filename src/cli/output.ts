// A command's result, on standard output. Nothing here loads a library, so any command may import it.

export interface OutputFlags {
  json?: boolean;
}

/** A value that is missing is `null`, as NaN is. */
export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, (_, part) => part ?? null)}\n`);
}

/** `data` for a program, or else `text` for a person. */
export function printOutcome({ json }: OutputFlags, data: object, text: string): void {
  if (json) printJson(data);
  else process.stdout.write(`${text}\n`);
}
