import { memoize } from "../memoize.js";
import { languageOf } from "./languages.js";
import { parseName, type Name } from "./names.js";
import { titlesBy, titlesOn, type Person } from "./person.js";
import { nameKey } from "./words.js";

/**
 * How a label names a person: `exact` is their name or an alias, and `whole` a given name with the surname.
 * `longer` adds a middle name that they are not known to have. The rest give one part alone.
 */
export type NameMatch = "exact" | "whole" | "longer" | "surname" | "office" | "given";

const formsOf = memoize((person: Person) => ({
  surname: parseName(person.surname, languageOf(person)).parts,
  forms: [person.name, ...person.aliases].map((name) => parseName(name, languageOf(person))),
}));

const agree = (a: string, b = ""): boolean => a === b || a === b[0] || a[0] === b;

/** "The Taoiseach" is an office too, once a speakers file lists it, so its words count beside the known ones. */
const officeOf = ({ office, parts }: Name): string => office + parts.join("");
const isAmong = (office: string, titles: string[], person: Person): boolean =>
  titles.some((title) => officeOf(parseName(title, languageOf(person))) === office);

/** Whether someone had taken up the office in a label by a date. */
export const hadOffice = (name: Name, person: Person, date?: string): boolean =>
  isAmong(name.office, titlesBy(person, date), person);

export function matchName(name: Name, person: Person, date?: string): NameMatch | undefined {
  const { surname, forms } = formsOf(person);
  if (forms.some((form) => form.key === name.key)) return "exact";
  if (name.pronoun && person.pronoun && name.pronoun !== person.pronoun) return undefined;
  if (name.suffix && !forms.some((form) => form.suffix === name.suffix)) return undefined;

  const endsInSurname = ({ parts }: Name): boolean =>
    surname.length > 0 && parts.slice(-surname.length).join() === surname.join();
  if (!endsInSurname(name)) {
    if (person.titles.length > 0 && isAmong(officeOf(name), titlesOn(person, date), person)) return "office";
    return person.givenNames.some((given) => nameKey(given) === name.key) ? "given" : undefined;
  }

  const before = name.parts.slice(0, -surname.length);
  const known = forms.filter(endsInSurname).map(({ parts }) => parts.slice(0, -surname.length));
  if (before.length === 0 || isAmong(name.office + before.join(""), titlesBy(person, date), person)) return "surname";
  if (known.some((parts) => parts.join("") === before.join(""))) return name.suffix ? "whole" : "exact";
  if (known.every((parts) => parts.length === 0)) return "longer";

  const [given, ...middles] = before;
  if (!known.some((parts) => agree(given, parts[0]))) return undefined;
  if (known.some((parts) => middles.every((middle, at) => agree(middle, parts[at + 1])))) {
    return given.length > 1 ? "whole" : "surname";
  }
  return known.every((parts) => parts.length < 2) ? "longer" : undefined;
}
