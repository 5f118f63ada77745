// Every party that hustings knows, once. One corpus may hold those of several countries, so none depends on its polity.
import { nameKey } from "../language/words.js";
import { memoize } from "../memoize.js";
import type { Party } from "./polity.js";
import { US_PARTIES } from "./united-states/parties.js";

export const PARTIES: readonly Party[] = [
  ...US_PARTIES,
  { name: "Independent", marks: ["I", "Ind"], shortForms: [], colour: "gold" },
  { name: "Green", marks: ["Green"], colour: "green" },
  // Of countries that have no polity of their own.
  { name: "Conservative", synonyms: ["conservatives", "tory", "tories"], marks: ["Con", "CPC"], colour: "blue" },
  { name: "Labour", marks: ["Lab"], colour: "red" },
  { name: "Labor", colour: "red" },
  { name: "Liberal Democrat", synonyms: ["liberal democrats", "lib dem", "lib dems"], marks: ["LD"], colour: "gold" },
  { name: "Liberal", marks: ["Lib"] },
  { name: "Plaid Cymru", marks: ["PC"] },
  { name: "Progressive Conservative" },
  { name: "Bloc Québécois", marks: ["BQ"] },
  ...["SNP", "DUP", "NDP"].map((name) => ({ name, marks: [name] })),
  ...["Scottish National", "Democratic Unionist", "New Democratic", "Reform UK", "UKIP", "SDLP"].map((name) => ({
    name,
  })),
  ...["Sinn Féin", "Fianna Fáil", "Fine Gael"].map((name) => ({ name })),
];

const bareName = (party: string): string => party.replace(/^the\s|\sparty$/gi, "");

/** Those who also stand for the Co-operative Party sit as Labour. */
const asSeated = (party: string): string => party.replace(/^lab(?:our)?\W+(?:and )?co\W?op.*/i, "Labour");

const MERGED = new Map(
  PARTIES.flatMap(({ name, synonyms = [], marks = [], shortForms }) =>
    shortForms ? [...synonyms, ...marks, ...shortForms].map((form) => [nameKey(form), nameKey(name)] as const) : [],
  ),
);

/** The same for every spelling of one party. */
export function partyKey(party: string): string {
  const key = nameKey(bareName(party));
  return MERGED.get(key) ?? key;
}

const BY_KEY = new Map(
  PARTIES.flatMap((party) =>
    [party.name, `${party.name}s`, ...(party.synonyms ?? [])].map((name) => [partyKey(name), party] as const),
  ),
);

export const findParty = (written: string): Party | undefined => BY_KEY.get(partyKey(written));

/** The key of someone's party, or the empty string for someone who has none. */
export function allegiance({ party = "" }: { party?: string }): string {
  return partyKey(asSeated(party)).replace(/^(?:independents?|unaffiliated|none)$/, "");
}

/** The one name of someone's party, however it is written. Undefined for someone who has none. */
export const partyName = (person: { party?: string }): string | undefined => person.party && usualName(person.party);

const usualName = memoize((party: string) =>
  allegiance({ party }) ? (findParty(asSeated(party))?.name ?? party) : undefined,
);

/** What speakers call someone's party. */
export function partyNames(person: { party?: string }): string[] {
  if (allegiance(person) === "") return [];
  const known = findParty(person.party!);
  if (known?.synonyms) return [known.name, ...known.synonyms];
  const name = bareName(person.party!);
  return [name, /s$/i.test(name) ? name.slice(0, -1) : `${name}s`];
}
