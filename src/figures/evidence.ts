export const ORDERS = ["spoken", "unique", "long", "marked"] as const;

/** Which sentences lie behind a number. All the conditions that are given must hold. */
export interface Evidence {
  speaker?: string;
  documents?: string[];
  /** ISO dates of any precision; both ends are included. */
  from?: string;
  to?: string;
  /** The number of one sentence. */
  sentence?: number;
  /** In words. */
  shortest?: number;
  longest?: number;
  mention?: "yes" | "no";
  /** A set of marked words that a section supplies, and one label in it. */
  marks?: string;
  label?: string;
  /** Words to find, as they are typed into the search. */
  query?: string;
  /** The sentence's topic is one of these, by their numbers. */
  topics?: number[];
  /** A value of the field that topics' shares are given by. */
  group?: string;
  order?: (typeof ORDERS)[number];
}
