// The data of each language, by its ISO 639-1 code.
import { wordSet } from "../words.js";
import type { Profile } from "./profile.js";
import { DUTCH } from "./profiles/dutch.js";
import { FRENCH } from "./profiles/french.js";
import { GERMAN } from "./profiles/german.js";
import { RUSSIAN } from "./profiles/russian.js";
import { SPANISH } from "./profiles/spanish.js";

/** The languages that are tested. */
export const PROFILES: Partial<Record<string, Profile>> = {
  de: GERMAN,
  es: SPANISH,
  fr: FRENCH,
  nl: DUTCH,
  ru: RUSSIAN,
};

/** The module of each Snowball stemmer in `@orama/stemmers`. */
export const STEMMERS = new Map(
  [
    ...wordSet(`ar=arabic bg=bulgarian da=danish de=german el=greek es=spanish fi=finnish fr=french ga=irish hi=indian
    hu=hungarian hy=armenian id=indonesian it=italian lt=lithuanian ne=nepali nl=dutch no=norwegian pt=portuguese
    ro=romanian ru=russian sr=serbian sv=swedish ta=tamil tr=turkish uk=ukrainian`),
  ].map((entry) => entry.split("=") as [string, string]),
);
