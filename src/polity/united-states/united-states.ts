import { isBefore } from "../../dates.js";
import type { Setting } from "../../language/mention-finder.js";
import { titlesBy, titlesOn } from "../../language/person.js";
import { wordSet } from "../../language/words.js";
import { allegiance } from "../parties.js";
import type { Polity, RosterPerson } from "../polity.js";
import { MAJOR_PARTIES } from "./parties.js";
import { areRivals, bearersOf, isInEra, linkToRoster, linkWholeName, possibleBearers } from "./roster-links.js";
import { electionOn, ELECTIONS, presidentsOn, ROSTER, type Ticket } from "./roster.js";

const ADDRESS_TITLE = /state.of.the.union|(?<![a-z])sotu(?![a-z])|inaugural|joint.session|annual.message/i;
const CAMPAIGN_TITLE = /campaign|rally|rallies|fundrais|nomination|convention.speech/i;
/** From this month of an election year, a sitting president's untitled speech is taken for campaigning. */
const CAMPAIGN_MONTH = "06";

const PRIMARY_TITLE = /primar(?:y|ies)/i;
const PARTY_DEBATE =
  /(?:democratic|republican|gop).(?:presidential.|primary.|party.|candidates.){0,2}debate|(?:democratic|republican).(?:presidential.)?nomination/i;
/** The conventions come from this month on. */
const CONVENTION_MONTH = "07";

const TERM_YEARS = 4;
const FIRST_TERM = 1789;

const ticketsOn = (date: string | undefined): Ticket[] => (date && electionOn(date)?.tickets) || [];

const ticketOf = ({ name }: RosterPerson, date?: string): Ticket | undefined =>
  ticketsOn(date).find(({ nominee, runningMate }) => [nominee.name, runningMate?.name].includes(name));

function runningMates(people: readonly RosterPerson[], date?: string): { date: string } | undefined {
  return (date ? [electionOn(date)] : ELECTIONS).find((election) =>
    people.every(({ name }) => election?.tickets.some(({ runningMate }) => runningMate?.name === name)),
  );
}

function isPrimary(
  candidates: readonly RosterPerson[],
  { title, opening }: { title: string; opening: string },
  date?: string,
): boolean {
  if (PRIMARY_TITLE.test(title) || PARTY_DEBATE.test(`${title} ${opening}`)) return true;
  const election = date && candidates.some(({ party }) => party) && electionOn(date);
  return Boolean(election && isBefore(date, `${election.date.slice(0, 4)}-${CONVENTION_MONTH}`));
}

function settingOf(person: RosterPerson, title: string, date: string): Setting | undefined {
  const election = electionOn(date);
  if (election && CAMPAIGN_TITLE.test(title)) return "campaign";
  const isRunning = ticketOf(person, date) !== undefined;
  if (!titlesOn(person, date).includes("President")) return isRunning ? "campaign" : undefined;
  return isRunning && date >= `${election!.date.slice(0, 4)}-${CAMPAIGN_MONTH}` ? "campaign" : "address";
}

function rivalNominees(speaker: { party?: string; roster?: RosterPerson }, date?: string): RosterPerson[] {
  const ticket = speaker.roster && ticketOf(speaker.roster, date);
  const party = allegiance(ticket?.nominee ?? speaker);
  const nominees = ticketsOn(date).flatMap(({ nominee, major }) => (major ? [nominee] : []));
  const rivals = nominees.filter((nominee) => allegiance(nominee) !== party);
  return rivals.length < nominees.length || ticket ? rivals : [];
}

function otherPresidents(person: RosterPerson | undefined, date?: string): RosterPerson[] {
  if (person?.kind !== "president") return [];
  const by = date ?? person.titles.findLast(({ title }) => title === "President")!.from;
  return ROSTER.filter((other) => other.name !== person.name && titlesBy(other, by).includes("President"));
}

/** The four-year term in which a sitting president spoke. */
function termOf(person: RosterPerson, date: string): string | undefined {
  const holds = (day: string): boolean => presidentsOn(day).some(({ name }) => name === person.name);
  if (!holds(date)) return undefined;
  const year = parseInt(date);
  let start = year - ((((year - FIRST_TERM) % TERM_YEARS) + TERM_YEARS) % TERM_YEARS);
  // In the year of an inauguration, the weeks before it belong to the term that is ending.
  const inauguration = `${year}-${year < 1937 ? "03-04" : "01-20"}`;
  const isEarlier = date.length === inauguration.length && date < inauguration;
  if (start === year && (isEarlier || !holds(`${year}-03-05`)) && holds(`${year}-01-01`)) start -= TERM_YEARS;
  return `${start}-${start + TERM_YEARS}`;
}

export const UNITED_STATES: Polity = {
  abbreviation: "US",
  rosterTitle: "US presidents and nominees",
  roster: ROSTER,
  commonSurnames: wordSet("arthur ford grant harrison hayes pierce taylor tyler"),
  parties: MAJOR_PARTIES.map(({ name }) => name),
  bearersOf,
  possibleBearers,
  linkWholeName,
  linkToRoster,
  isInEra,
  areRivals,
  ticketOf,
  runningMates,
  isPrimary,
  isAddress: ({ kind }, title) => kind === "president" && ADDRESS_TITLE.test(title),
  settingOf,
  absentOpponents: (speaker, setting, date) =>
    setting === "address" ? otherPresidents(speaker.roster, date) : rivalNominees(speaker, date),
  termOf,
};
