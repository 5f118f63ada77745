import { peopleIn, type Corpus, type Speaker } from "../../corpus/corpus.js";
import { presides } from "../../corpus/exchanges.js";
import { describeSpeaker } from "../../corpus/identity/identity.js";
import { daysAfter, isDay } from "../../dates.js";
import { languageOf } from "../../language/languages.js";
import type { Mentionable, MentionContext, Occasion } from "../../language/mention-finder.js";
import { matchName } from "../../language/name-match.js";
import { parseName } from "../../language/names.js";
import type { Title } from "../../language/person.js";
import { PARTIES, partyName, partyNames } from "../../polity/parties.js";
import { polityOf } from "../../polity/polities.js";
import { groupBy } from "../../stats/arrays.js";

/** A record prints an office beside a few speeches. It is taken to be held for this long before and after them. */
const OFFICE_DAYS = 30;

/** Someone with what a parliament's record says of them: their seat, and their offices as titles. */
function asRecorded(person: Speaker, turns: Corpus["turns"] = []): Mentionable {
  const inOffice = turns.filter((turn) => turn.columns.office && !presides(turn));
  const offices = [...groupBy(inOffice, ({ columns }) => columns.office)].map(([title, held]): Title => {
    const near = (date: string | undefined, days: number): string | undefined =>
      isDay(date) ? daysAfter(date, days) : date;
    return { title, from: near(held[0].date, -OFFICE_DAYS), to: near(held.at(-1)!.date, OFFICE_DAYS) };
  });
  const seat = turns.findLast((turn) => turn.seat)?.seat ?? languageOf(person).names.memberFrom.exec(person.name)?.[2];
  return { ...person, party: partyName(person), seat, titles: [...person.titles, ...offices] };
}

/** Everyone and every party that can be a target. `further` are names that the user adds, and `wanted` who they are. */
export function mentionContext(
  corpus: Corpus,
  occasions: readonly Occasion<Speaker>[],
  further: readonly string[] = [],
): MentionContext & { wanted: string[] } {
  const polity = polityOf(corpus);
  const language = languageOf(corpus);
  const spoken = groupBy(corpus.turns, (turn) => turn.speaker);
  // The rest of the others are known only by a transcript's label, such as "Q" or a moderator's name.
  const known = corpus.others.filter(
    ({ name, roster, titles, party }) => roster ?? party ?? (titles.length > 0 || !spoken.has(name)),
  );
  const people = new Set([...known, ...peopleIn(corpus)]);
  for (const list of new Set(occasions.flatMap(({ opponents, present }) => [opponents, present])))
    for (const person of list) people.add(person);
  const wanted = further.map((name) => {
    const fits = (person: Speaker): boolean =>
      /exact|whole|surname/.test(matchName(parseName(name, language), person) ?? "");
    const roster = polity.linkWholeName({ label: name });
    const person = [...people].find(fits) ?? describeSpeaker(roster?.name ?? name, undefined, roster, language);
    people.add(person);
    return person.name;
  });

  const given = new Set([...people, ...corpus.turns].flatMap((each) => partyName(each) ?? []));
  // The roster counts only where the corpus shows itself to be the polity's.
  const hasRoster =
    [...people].some(({ roster }) => roster) ||
    polity.parties.some((party) => given.has(party)) ||
    (given.size === 0 && occasions.some(({ setting }) => setting === "primary"));
  // A record that gives no parties still names them.
  const isBareRecord = given.size === 0 && occasions.some(({ setting }) => setting === "legislature");
  const usual = isBareRecord ? PARTIES.flatMap((party) => (party.marks && partyName({ party: party.name })) ?? []) : [];
  const parties = new Set([...given, ...(hasRoster ? polity.parties : usual)]);
  return {
    wanted,
    people: [...people].map((person) => asRecorded(person, spoken.get(person.name))),
    roster: hasRoster ? polity.roster : [],
    commonSurnames: polity.commonSurnames,
    parties: [...parties].map((name) => ({ name, forms: partyNames({ party: name }) })),
  };
}
