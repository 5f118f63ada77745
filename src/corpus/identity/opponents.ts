import { parseDated } from "../../dates.js";
import { errorAt } from "../../errors.js";
import { matchName } from "../../language/name-match.js";
import { parseName } from "../../language/names.js";
import { listed, quoted } from "../../phrases.js";
import type { Polity } from "../../polity/polity.js";
import { groupBy } from "../../stats/arrays.js";
import type { Speaker } from "../corpus.js";
import { describeSpeaker, type Identity } from "./identity.js";

/** Gives listed speakers their opponents' names. Returns the opponents who are known from the roster alone. */
export function resolveOpponents(identities: readonly Identity[], polity: Polity): Speaker[] {
  const people = identities.map(({ speaker }) => speaker);
  for (const { speaker, entry } of identities) {
    if (!entry?.opponents) continue;
    const source = entry.source ?? { file: "speakers" };
    const resolve = (written: string): string => {
      const name = parseName(written);
      const rivals = people.filter((person) => person !== speaker);
      const fitting = (how: string): Speaker[] => rivals.filter((person) => matchName(name, person) === how);
      const found = ["exact", "whole", "surname"].map(fitting).find((some) => some.length > 0) ?? [];
      if (found.length === 1) return found[0].name;
      const fault = (problem: string): Error => errorAt(source, `the opponent ${quoted(written)} ${problem}.`);
      if (found.length > 1)
        throw fault(
          `could be ${listed(
            found.map(({ name }) => name),
            "or",
          )}. Give the full name`,
        );
      if (matchName(name, speaker)) throw fault(`is ${speaker.name}, whose row this is`);
      const roster = polity.linkWholeName({ label: written });
      if (!roster) throw fault("is not in this file or the transcripts. Check the spelling, or add a row for them");
      people.push(describeSpeaker(written, undefined, roster));
      return written;
    };
    const dated = entry.opponents.map((written) => {
      // A namesake's id, as in "Ada Marsh (1814)", is no year.
      const parsed = people.some(({ name }) => name === written) ? { words: written } : parseDated(written);
      if (!parsed)
        throw errorAt(
          source,
          `cannot read the dates in ${quoted(written)}. Write it like "Ann Ames (2015 to 2016-07-12)".`,
        );
      return { name: resolve(parsed.words), from: parsed.from, to: parsed.to };
    });
    const periods = groupBy(dated, ({ name }) => name);
    speaker.opponents = [...periods.keys()];
    if (dated.some(({ from, to }) => from ?? to)) speaker.opposedDuring = periods;
  }
  return people.slice(identities.length);
}
