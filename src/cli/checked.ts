import { UserError } from "../errors.js";

/** Makes a setting's parser that of a flag, whose error names the flag. */
export function checked<Value>(flag: string, parse: (value: unknown) => Value): (value: string) => Value {
  return (value) => {
    try {
      return parse(value);
    } catch (error) {
      throw new UserError(`--${flag} cannot be "${value}": ${(error as Error).message}.`);
    }
  };
}
