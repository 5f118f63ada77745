import { UserError } from "../errors.js";

/** A flag, and an option of the library. A study's setting is also a key of `study.yaml`. */
export interface Option<Value> {
  /** The flag's argument as `--help` shows it. A switch has none. */
  argument?: string;
  description: string;
  default?: Value;
  /** Whether the flag can be repeated. */
  isList?: boolean;
  /** Whether the named values of a flag are added to the study's, in place of replacing them. */
  isCumulative?: boolean;
  /** Checks a value from a flag, the settings file or the library. Throws an error that says what was expected. */
  parse(value: unknown): Value;
  /** Whether this value, or this one of its named values, is a path rather than a name, given whether a file of that name exists. */
  isPath?(value: string, exists: boolean): boolean;
  /** Whether the other settings leave it any effect, if they may not. */
  isUsed?(settings: Record<string, unknown>): boolean;
}

/** The values of a group of options. One without a default may be absent. */
export type Values<Group> = {
  [Name in keyof Group]: Group[Name] extends { parse(value: unknown): infer Value }
    ? Group[Name] extends { default: unknown }
      ? Value
      : Value | undefined
    : never;
};

export type Options = Record<string, Option<unknown>>;

export const defaultsOf = <Group extends Options>(options: Group): Values<Group> =>
  Object.fromEntries(Object.entries(options).map(([name, option]) => [name, option.default])) as Values<Group>;

/** `keepOpponents` is `--keep-opponents` on the command line and `keep-opponents` in the settings file. */
export function flagName(setting: string): string {
  return setting.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** A parser whose errors open with `place`, such as a flag. */
export function checked<Value>(place: string, parse: (value: unknown) => Value): (value: unknown) => Value {
  return (value) => {
    try {
      return parse(value);
    } catch (error) {
      throw new UserError(`${place} cannot be ${JSON.stringify(value)}: ${(error as Error).message}.`);
    }
  };
}

/** Checks one value of a group. */
export function parseOption(options: Options, name: string, value: unknown, place: string): unknown {
  if (!Object.hasOwn(options, name)) {
    throw new UserError(
      `${place} is not a setting. The settings are ${Object.keys(options).map(flagName).join(", ")}.`,
    );
  }
  return checked(place, options[name].parse)(value);
}

/** Checks the values given as flags or to the library, and drops those left undefined. */
export function parseOptions<Group extends Options>(options: Group, given: object): Partial<Values<Group>> {
  const present = Object.entries(given).filter(([, value]) => value !== undefined);
  const parsed = present.map(([name, value]) => [name, parseOption(options, name, value, `--${flagName(name)}`)]);
  return Object.fromEntries(parsed);
}

export function text(value: unknown): string {
  if (typeof value !== "string" || value.trim() === "") throw new Error("expected a name");
  return value;
}

export function yesOrNo(value: unknown): boolean {
  if (typeof value !== "boolean") throw new Error("expected true or false");
  return value;
}

export const isWord = (value: unknown, word: string): boolean => String(value).trim().toLowerCase() === word;

export function oneOf<const Choice extends string>(...choices: Choice[]): (value: unknown) => Choice {
  return (value) => {
    const choice = choices.find((choice) => isWord(value, choice));
    if (!choice) throw new Error(`expected one of ${choices.join(", ")}`);
    return choice;
  };
}

export function wholeNumber(min: number, max: number): (value: unknown) => number {
  return (value) => {
    const number = /^\d+$/.test(String(value).trim()) ? Number(value) : NaN;
    if (!(number >= min && number <= max)) throw new Error(`expected a whole number from ${min} to ${max}`);
    return number;
  };
}

export function number(min: number, max: number): (value: unknown) => number {
  return (value) => {
    const parsed = String(value).trim() === "" ? NaN : Number(value);
    if (!(parsed >= min && parsed <= max)) throw new Error(`expected a number from ${min} to ${max}`);
    return parsed;
  };
}

/** Names with commas between them, or a list. `all` is the empty list. */
export function namesIn(value: unknown): string[] {
  const given = [value].flat().flatMap((part) => text(part).split(","));
  const trimmed = given.map((name) => name.trim()).filter((name) => name !== "");
  return trimmed.some((name) => name.toLowerCase() === "all") ? [] : trimmed;
}

/** The inverse of `namesIn`. */
export const nameList = (items: string[]): string => [...new Set(items)].join(",") || "all";

/** Turns off a setting that a study has kept. */
export const NONE = "none";

export type NamedValues = Readonly<Record<string, string>>;

/** A parser of a map, or of flags that `split` cuts into a name and a value. `none` is the empty map. */
export function namedValues(
  form: string,
  split: (pair: string) => [name: string, value: string] | undefined,
): (value: unknown) => NamedValues {
  const pairsOf = (part: unknown): unknown[][] => {
    if (typeof part === "object" && part !== null) return Object.entries(part);
    return isWord(part, NONE) ? [] : [split(String(part)) ?? []];
  };
  return (value) => {
    const named = new Map<string, string>();
    for (const pair of [value].flat().flatMap(pairsOf)) {
      const [name, given] = pair.map((part) => (typeof part === "object" ? "" : String(part).trim()));
      if (!name || !given) throw new Error(`expected ${form}`);
      if ((named.get(name) ?? given) !== given) throw new Error(`"${name}" is named twice. Write each as ${form}`);
      named.set(name, given);
    }
    return Object.fromEntries(named);
  };
}

/** The text on each side of a character, which is absent if `at` is negative. */
export const splitAt = (pair: string, at: number): [string, string] | undefined =>
  at < 0 ? undefined : [pair.slice(0, at), pair.slice(at + 1)];
