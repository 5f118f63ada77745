// The closed lists of English that the rules read. Names of people come from the roster and the speakers file.
import { once } from "../../../memoize.js";
import { wordSet } from "../../words.js";
import { countries, IMPERSONAL_PHRASES, isListedName } from "../proper-names.js";
import { formsOf, TITLE_FORMS, tokensOf, type Gender } from "../titles.js";

const gendered = (he: string, she: string, either = ""): ReadonlyMap<string, Gender | undefined> =>
  new Map<string, Gender | undefined>([
    ...[...wordSet(either)].filter(Boolean).map((word) => [word, undefined] as const),
    ...[...wordSet(he)].map((word) => [word, "he"] as const),
    ...[...wordSet(she)].map((word) => [word, "she"] as const),
  ]);

export const PRONOUNS = gendered("he him his himself", "she her hers herself");

export const HONORIFICS: ReadonlyMap<string, Gender | undefined> = new Map(
  TITLE_FORMS.filter(({ isAddress }) => isAddress).flatMap((title) =>
    tokensOf(title).map((token) => [token, title.pronoun]),
  ),
);

/** Nouns that bring in someone for a later "he" or "she" to mean. */
export const PERSON_NOUNS = gendered(
  `man guy gentleman fellow boy father dad daddy son brother husband grandfather grandpa grandson uncle nephew king
   prince shah pope chairman businessman congressman policeman fireman salesman spokesman`,
  `woman lady girl gal mother mom mama mum daughter sister wife widow grandmother grandma granddaughter aunt niece
   queen princess chairwoman businesswoman congresswoman waitress`,
  `person somebody someone friend kid child baby doctor nurse teacher student worker farmer owner soldier veteran
   sergeant officer sheriff judge justice lawyer reporter mayor leader dictator ayatollah ambassador adviser advisor
   manager director boss coach pastor mate nominee candidate colleague neighbor neighbour citizen employee employer
   engineer economist scientist commander admiral general president governor senator secretary minister chancellor
   terrorist killer murderer criminal thug creep animal hero champion guest successor author professor attorney pilot
   marine driver patient`,
);

const ONLY_LIKE_PEOPLE = wordSet(`
  answer border cancer career center chapter character corner danger dinner disaster error factor favor honor labor letter
  matter number offer order paper phone power quarter sector summer terror water winter zone`);

/** Whether a noun is formed as words for people are: "prosecutor", "lobbyist", "anybody". */
export const mayBePerson = (word: string): boolean =>
  /..(?:[eo]r|ist|[ai]an|man|ican|one|body)$/.test(word) && !ONLY_LIKE_PEOPLE.has(word);

/** "This guy" points at someone already in mind, as "he" does. */
export const DEICTIC_NOUNS = wordSet("man guy gentleman fellow woman lady person");

/** Plural nouns that name people or bodies, which "they" is likelier to mean than things. */
export const GROUP_NOUNS = wordSet(`
  people folks children kids men women families parents seniors workers voters citizens students teachers doctors nurses
  veterans troops soldiers forces police officers companies businesses corporations banks countries nations states allies
  terrorists leaders generals experts economists scientists immigrants farmers friends guys lobbyists members employers
  employees individuals patients taxpayers everybody everyone somebody anybody media press government military company`);

/** Titles that many people hold at once. */
export const COMMON_TITLES = formsOf(({ isCommon }) => isCommon);

const SHORT_NAMES = `alexander alex, andrew andy, anthony tony, benjamin ben, bernard bernie, charles chuck charlie,
  christopher chris, daniel dan, david dave, edward ed ted, elizabeth liz, gregory greg, james jim, jennifer jenny,
  joseph joe, katherine kate, kenneth ken, margaret maggie, matthew matt, michael mike, nicholas nick, patrick pat,
  peter pete, philip phil, richard dick rick, robert bob rob, ronald ron, stephen steve, steven steve, thomas tom,
  timothy tim, william bill`
  .split(",")
  .map(wordSet);

/** A first name with its usual short and long forms: a list of participants has "Michael", and a rival says "Mike". */
export const formsOfGivenName = (name: string): string[] => [
  ...new Set([name, ...SHORT_NAMES.flatMap((forms) => (forms.has(name) ? [...forms] : []))]),
];

/** Titles that candidates are called by, which a transcript shows where no speakers file does. */
export const CANDIDATES_TITLES = wordSet("senator governor secretary congressman congresswoman mayor");

/** With a full stop or without. */
export const ABBREVIATED_TITLES = new Map(
  TITLE_FORMS.flatMap(({ form, full, stop }) =>
    full && stop === "always" ? [form, `${form}.`].map((token) => [token, full] as const) : [],
  ),
);

/** After a surname, these make the name of a place, a firm or a law. */
export const NAMED_THINGS = wordSet(`
  act airport avenue bridge building center centre city college company county dam field hall high hospital
  hotel institute library memorial monument motor motors park post room school space square state street tower university`);

const NOT_PEOPLE = wordSet(`
  january february march april may june july august september october november december monday tuesday wednesday thursday
  friday saturday sunday god lord obamacare covid constitution america europe asia africa britain england scotland wales
  soviet burma taiwan korea vietnam bosnia gaza crimea benghazi aleppo mosul beirut berlin wuhan
  alabama alaska arizona arkansas california colorado connecticut delaware florida georgia hawaii idaho illinois indiana
  iowa kansas kentucky louisiana maine maryland massachusetts michigan minnesota mississippi missouri montana nebraska
  nevada ohio oklahoma oregon pennsylvania tennessee texas utah vermont virginia wisconsin wyoming
  atlanta baltimore charlotte cincinnati cleveland dallas denver jackson madison miami milwaukee minneapolis philadelphia
  pittsburgh portland scranton seattle`);

const impersonalNames = once(() => new Set([...countries(), ...NOT_PEOPLE, ...IMPERSONAL_PHRASES]));

/** Whether a name, in lower case, is usually a place, a body, a people or a date. */
export function isImpersonal(name: string): boolean {
  return impersonalNames().has(name) || isListedName(name);
}
