// The one list of polities.
import type { Polity } from "./polity.js";
import { UNITED_STATES } from "./united-states/united-states.js";

/** With no roster, only the input and the speakers file say who is who. */
const NONE: Polity = {
  abbreviation: "",
  rosterTitle: "",
  roster: [],
  commonSurnames: new Set(),
  parties: [],
  bearersOf: () => [],
  possibleBearers: () => [],
  linkWholeName: () => undefined,
  linkToRoster: () => new Map(),
  isInEra: () => false,
  areRivals: () => false,
  ticketOf: () => undefined,
  runningMates: () => undefined,
  isPrimary: () => false,
  isAddress: () => false,
  settingOf: () => undefined,
  absentOpponents: () => [],
  termOf: () => undefined,
};

/** A corpus holds the code, since it must be plain data to reach a thread or the cache. */
const POLITIES = { us: UNITED_STATES, none: NONE } satisfies Record<string, Polity>;

export type PolityCode = keyof typeof POLITIES;

export const DEFAULT_POLITY: Polity = POLITIES.us;

export const polityOf = ({ polity }: { polity?: PolityCode }): Polity => (polity ? POLITIES[polity] : DEFAULT_POLITY);
