// A legislature's forms of address. Members name each other by a formula, a seat or an office, and seldom by name.
import type { Finding } from "../../../mention-finder.js";
import { wordSet } from "../../../words.js";
import type { Gender } from "../../titles.js";
import { isEntity, unnamed, type Nameable } from "../cast.js";
import type { Chamber } from "../chamber.js";
import type { Discourse } from "../discourse.js";
import type { Phrase } from "../phrase.js";
import { HONORIFICS } from "../vocabulary.js";
import { isTitle } from "./names.js";

/** A form of address starts after one of these. */
const DETERMINERS = wordSet("the my our his her their 's this that");

const COURTESY =
  /^(?:(?:right|rt\.?|hon\.?|honou?rable|noble|distinguished|good|senior|junior|and (?:learned|gallant)) )*/;
const MEMBER =
  /^(friend|colleague|gentleman|gentlewoman|gentlelady|lady|member|senator|lord|baroness) (?:and \w+ (?=the ))?/;
const GENDERS = new Map<string, Gender>([
  ...[...wordSet("gentleman lord")].map((word) => [word, "he"] as const),
  ...[...wordSet("gentlewoman gentlelady lady baroness")].map((word) => [word, "she"] as const),
]);
const SEAT = /^(?:(?:, )?the (?:right |hon\. |honou?rable )*(?:member|gentle\w+|senator) )?(?:for|from) (?:the )?/;
const OFFICE =
  /^(?:shadow )?(?:(?:deputy )?(?:prime|first) minister|chancellor(?: of the exchequer)?|leader of the (?:house|opposition)|(?:parliamentary )?under(?:-| - | )secretary(?: of state)?|secretary of state|(?:(?:northern ireland|\p{L}+(?: 's)?) )?(?:secretary|minister(?: of state)?)|(?:attorney|solicitor|paymaster)(?:-| - | )general) /u;
const APPOSITION = /^, (?:my|the) (?:right )?hon\S* (?:and \w+ )?(?:friend the )?member for /;
const PORTFOLIO = /^for (?:the )?(\p{L}+) /u;
const OPPOSITE =
  /^(?:(?:hon\. |honou?rable )?(?:party|members|benches|gentlemen|friends|colleagues) (?:opposite|across the aisle)|(?:other|opposite) side of the (?:house|aisle|chamber)|opposite benches) /;
const OPPOSITION = /^(?:official )?opposition (?!(?:of|to|from|that|parties|days?) )/;
const GOVERNMENT =
  /^(?:(?:present|current|uk|british|scottish|welsh|federal) )?government (?!(?:of|offices?) )|^ministers (?!(?:of|from|in) )/;
const GIVES_WAY = / (?:give|giving) way|yield/;

/** The longest form, with a seat of several words and a name in brackets. */
const WINDOW = 20;
const tokensIn = (matched: string): number => matched.split(" ").length - 1;

interface Addressed {
  target: Nameable;
  end: number;
  kind: Finding["kind"];
  rule: "member" | "title";
}

/** The token after a run of capitalised words. */
function endOfName(phrase: Phrase, from: number): number {
  const { words } = phrase;
  let end = from;
  while (end < words.length && (phrase.hasCapital(end) || (/^(?:-|and)$/.test(words[end]) && phrase.isName(end + 1))))
    end++;
  return end;
}

/** "Leeds, North (Jo Smith)" or "Ohio (Mr. Brown)": a seat, and the name that the record adds to it. */
function bySeat(discourse: Discourse, chamber: Chamber, first: number, gender?: Gender): Addressed | undefined {
  const { phrase } = discourse;
  const { words } = phrase;
  if (first >= words.length || !phrase.hasCapital(first)) return undefined;
  const inSeat = (at: number): boolean =>
    at < words.length &&
    (/\p{Lu}/u.test(phrase.tokens[at].text) ||
      words[at + 1] === "-" ||
      /^(?:,|an|and|-|the|upon|on|of|under|in|le|'s)$/.test(words[at]));
  let open = first;
  while (inSeat(open)) open++;
  const close = words[open] === "(" ? words.indexOf(")", open) : -1;
  if (close > open + 1 && phrase.hasCapital(open + 1)) {
    const written = phrase.quote(open + 1, close);
    const stated = HONORIFICS.get(words[open + 1]) ?? gender;
    const name = words.slice(open + 1, close);
    const target = chamber.named(written, name, words.slice(first, open), stated);
    // "Mr. Clarke" may be a namesake of the one who speaks on another day.
    const isDoubtful = isEntity(target) && !target.seat && name.filter((word) => !isTitle(word)).length === 1;
    return { target, end: close + 1, kind: isDoubtful ? "possible" : "definite", rule: "member" };
  }
  const seated = chamber.sittingFor(words.slice(first, open), gender);
  if (seated) return { target: seated.member, end: first + seated.length, kind: "definite", rule: "member" };
  const end = endOfName(phrase, first);
  return { target: unnamed(`the Member for ${phrase.quote(first, end)}`), end, kind: "possible", rule: "member" };
}

/** "The Minister", "the Home Secretary", "the Secretary of State for Defence". */
function byOffice({ phrase }: Discourse, chamber: Chamber, at: number): Addressed | undefined {
  const after = phrase.from(at, WINDOW);
  const office = OFFICE.exec(after)?.[0];
  if (!office || /^(?:the|an?|former|then|previous|last|late|next|new|\w+(?:ian|ish|ese|an|ch|i)|us) /.test(office))
    return undefined;
  if (/^(?!cabinet )\S+ (?:secretary|minister)/.test(office) && !phrase.hasCapital(at) && phrase.hasCapital(at + 1))
    return undefined;
  const [further = "", portfolio] = PORTFOLIO.exec(after.slice(office.length)) ?? [];
  const hasPortfolio = portfolio !== undefined && phrase.hasCapital(at + tokensIn(office + further) - 1);
  let end = at + tokensIn(office + (hasPortfolio ? further : ""));
  if (hasPortfolio) end = endOfName(phrase, end);
  // "The Minister for Housing, my hon. Friend the Member for ..." is named by what follows.
  if (APPOSITION.test(phrase.from(end, WINDOW))) return undefined;
  const target = chamber.holderOf(office.trim(), hasPortfolio ? portfolio : undefined, `the ${phrase.quote(at, end)}`);
  const isUnique = /prime|first|chancellor|leader/.test(office) || hasPortfolio;
  return target && { target, end, kind: isUnique ? "definite" : "possible", rule: "title" };
}

/** One member, by any form of address that starts at a token. */
function member(discourse: Discourse, chamber: Chamber, at: number): number | undefined {
  const { phrase } = discourse;
  const words = phrase.from(at, WINDOW);
  const determiner = phrase.words[at - 1];
  const courtesy = COURTESY.exec(words)![0];
  const [formula, head] = MEMBER.exec(words.slice(courtesy.length)) ?? [];
  const gender = GENDERS.get(head ?? "");
  const isOwn = determiner === "my" || determiner === "our";
  // Only at Westminster does the formula tell the sides: there "Friend" is kept for the speaker's own.
  const isFormal = /hon|noble/.test(courtesy);
  const side = !isFormal ? undefined : head === "friend" ? (isOwn ? "own" : "other") : "other";

  let found = formula ? undefined : byOffice(discourse, chamber, at);
  if (formula) {
    const next = at + tokensIn(courtesy + formula);
    const seat = SEAT.exec(phrase.from(next, WINDOW))?.[0];
    if (seat) found = bySeat(discourse, chamber, next + tokensIn(seat), gender);
    else if (phrase.words[next] === "the") found = byOffice(discourse, chamber, next + 1);
    if (
      !found &&
      (isFormal || (determiner === "the" && /^(?:gentle|member$|senator)/.test(head!) && !phrase.isName(next)))
    ) {
      const isNext = discourse.endsFloor && GIVES_WAY.test(` ${phrase.words.join(" ")}`);
      const target = chamber.addressee({ gender, side, isNext }) ?? unnamed("an unnamed member");
      found = { target, end: next, kind: "possible", rule: "member" };
    }
  }
  if (!found) return undefined;
  return takeIn(discourse, chamber, /^(?:the|my|our)$/.test(determiner) ? at - 1 : at, found, { gender, side });
}

/** Each seat of "my hon. Friends the Members for Leeds (Jo Smith) and for York (Ann Ames)". */
function listedMember(discourse: Discourse, chamber: Chamber, at: number): number | undefined {
  const { words } = discourse.phrase;
  const head = words.findLastIndex((word, place) => place < at && word === "members" && words[place + 1] === "for");
  const found = head >= 0 && /^(?:members|,|and)$/.test(words[at - 1]) && bySeat(discourse, chamber, at + 1);
  if (!found) return undefined;
  const side = words[head - 2] === "friends" ? "own" : /^hon/.test(words[head - 1] ?? "") ? "other" : undefined;
  return takeIn(discourse, chamber, at, found, { side });
}

function takeIn(
  discourse: Discourse,
  chamber: Chamber,
  start: number,
  { target, end, kind, rule }: Addressed,
  { gender, side }: Pick<Nameable, "gender" | "side">,
): number {
  if (side) chamber.formalSides.set(target, side);
  if (isEntity(target)) {
    if (gender) discourse.cast.observe(target, gender);
    if (rule === "member") chamber.bringUp(target);
  } else target.gender ??= gender;
  discourse.note(kind, rule, start, end, target);
  discourse.bringUp("title", target, start, end);
  return end;
}

/** "The party opposite", "the Government", "the Opposition". */
function benches(discourse: Discourse, chamber: Chamber, at: number): number | undefined {
  const words = discourse.phrase.from(at, WINDOW);
  const forms: [RegExp, () => Nameable][] = [
    [OPPOSITE, () => chamber.opposite()],
    [OPPOSITION, () => chamber.opposition()],
    [GOVERNMENT, () => chamber.government()],
  ];
  for (const [form, targetOf] of forms) {
    const said = form.exec(words)?.[0];
    if (!said) continue;
    const end = at + tokensIn(said);
    // In lower case it is the act of opposing.
    if (form === OPPOSITION && !discourse.phrase.hasCapital(end - 1)) return undefined;
    const target = targetOf();
    discourse.note("possible", form === GOVERNMENT ? "administration" : "party", at, end, target);
    // After "the Government's proposals", "they" are the proposals.
    const modifies = discourse.phrase.words[end] === "'s" || discourse.phrase.tag(end) === "NOUN";
    if (!modifies) discourse.theirSide(at, end, target);
    return end;
  }
  return undefined;
}

export function formOfAddress(discourse: Discourse, chamber: Chamber, at: number): number | undefined {
  const { words } = discourse.phrase;
  if (words[at] === "for") return listedMember(discourse, chamber, at);
  if (DETERMINERS.has(words[at - 1])) return benches(discourse, chamber, at) ?? member(discourse, chamber, at);
  // "Ministers", "Members opposite" and "Opposition Members" need no article.
  const isBenches =
    words[at] === "ministers" ||
    words[at + 1] === "opposite" ||
    /^(?:members|benches|front)$/.test(words[at + 1] ?? "");
  return isBenches ? benches(discourse, chamber, at) : undefined;
}
