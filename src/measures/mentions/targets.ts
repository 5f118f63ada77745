import type { Finding, MentionContext, Target, TargetReference } from "../../language/mention-finder.js";
import { matchName } from "../../language/name-match.js";
import { parseName } from "../../language/names.js";
import { nameKey } from "../../language/words.js";
import { groupBy, singleOut } from "../../stats/arrays.js";
import type { Sentence } from "../../text/sentence.js";
import type { CorpusOccasion } from "./opponents.js";

/** One sentence's reference to one target. */
export interface Mention {
  target: string;
  kind: Target["kind"];
  /** Absent where the speaker's opponents, or the target's side, are not known. */
  isOpponent?: boolean;
  /** Whether a name or a reviewer settles who is meant. Otherwise that is inferred from the context. */
  isCertain: boolean;
  /** Where its words stand in the sentence's text. Both are 0 for a target that only a reviewer saw. */
  start: number;
  end: number;
}

/** What a sentence refers to, before any review. */
export interface Resolved {
  mentions: Mention[];
  /** The strongest claim that it refers to an opponent, with the mention that it is, or would be if accepted. */
  claim?: { finding: Finding; mention: Mention };
}

const strength = ({ kind, automatic }: TargetReference): number => (kind === "definite" ? 2 : Number(automatic));

/** Where each token starts in the text. */
function offsetsOf({ text, tokens }: Sentence): number[] {
  let next = 0;
  return tokens.map((token) => {
    const start = Math.max(next, text.indexOf(token.text, next));
    next = start + token.text.length;
    return start;
  });
}

/** Keeps the strongest reference to each target but the speaker, and asks of each whether that is an opponent. */
export function resolve(
  sentence: Sentence,
  references: TargetReference[],
  { speaker, opposes }: CorpusOccasion,
): Resolved {
  const offsets = offsetsOf(sentence);
  const mentions = new Map<string, Mention>();
  let claim: Resolved["claim"];
  for (const reference of references.toSorted((a, b) => strength(b) - strength(a))) {
    const { target, kind, rule, automatic } = reference;
    if (target.name === speaker.name) continue;
    const last = reference.end - 1;
    const mention: Mention = {
      target: target.name,
      kind: target.kind,
      isOpponent: opposes?.(reference),
      isCertain: kind === "definite",
      start: offsets[Math.max(0, reference.start)],
      end: offsets[last] + sentence.tokens[last].text.length,
    };
    if (automatic && !mentions.has(target.name)) mentions.set(target.name, mention);
    if (mention.isOpponent)
      claim ??= { finding: { kind, rule, automatic, words: sentence.text.slice(mention.start, mention.end) }, mention };
  }
  return { mentions: [...mentions.values()].sort((a, b) => a.start - b.start), claim };
}

/** The target that a reviewer means by a name. One that fits nobody, or several alike, is kept as it was written. */
function targetCalled(written: string, { people, roster, parties }: MentionContext, occasion: CorpusOccasion): Target {
  const key = nameKey(written.replace(/^the |\sparty$/gi, ""));
  const party = parties.find(({ forms }) => forms.some((form) => nameKey(form) === key));
  if (party) return { kind: "party", name: party.name };
  const absent = roster.filter(({ name }) => !people.some((person) => person.roster?.name === name));
  const everyone = [...people, ...absent].map((person) => ({
    name: person.name,
    party: person.party,
    how: matchName(parseName(written), person),
  }));
  const isAmong = (some: { name: string }[]) => (person: { name: string }) =>
    some.some(({ name }) => name === person.name);
  const person = singleOut(
    everyone.filter(({ how }) => how && how !== "office"),
    ({ how }) => how === "exact",
    isAmong(occasion.opponents),
    isAmong(occasion.present),
    // "Trump" is the politician, and none of his relatives.
    ({ party }) => party !== undefined,
  );
  return { kind: "person", name: person?.name ?? written };
}

/**
 * A sentence's mentions once reviewers have decided whether it refers to an opponent. `named` are the targets that each
 * of those who agree gave, and the commonest list replaces the automatic one.
 */
export function reviewed(
  { mentions, claim }: Resolved,
  { isMention, named }: { isMention: boolean; named: string[][] },
  context: MentionContext,
  occasion: CorpusOccasion,
): Mention[] {
  const seen = [...mentions, ...(claim ? [claim.mention] : [])];
  const asMention = ({ kind, name }: Target): Mention => {
    const found = seen.find(({ target }) => target === name);
    const isOpponent = isMention && (found?.isOpponent ?? occasion.opposes!({ target: { kind, name } }));
    return { target: name, kind, start: 0, end: 0, ...found, isOpponent, isCertain: true };
  };
  const lists = named.map((names) =>
    [
      ...groupBy(
        names.map((name) => targetCalled(name, context, occasion)),
        ({ name }) => name,
      ).values(),
    ].map(([first]) => first),
  );
  const [first, second] = [
    ...groupBy(lists, (list) =>
      list
        .map(({ name }) => name)
        .sort()
        .join(),
    ).values(),
  ].sort((a, b) => b.length - a.length);
  if (first && first.length > (second?.length ?? 0)) {
    const own = first[0].map(asMention);
    // A reviewer may know someone for an opponent whom the setting's rule does not.
    return isMention && !own.some(({ isOpponent }) => isOpponent)
      ? own.map((each) => ({ ...each, isOpponent: true }))
      : own;
  }
  if (!isMention) return mentions.filter(({ isOpponent }) => !isOpponent);

  // A bare yes settles the target only where there is one opponent for it to be.
  const only = singleOut(occasion.opponents);
  const settled = (each: Mention): Mention =>
    each.isOpponent && each.target === only?.name ? { ...each, isCertain: true } : each;
  if (mentions.some(({ isOpponent }) => isOpponent)) return mentions.map(settled);
  if (claim) return [...mentions.filter(({ start }) => start !== claim.mention.start), settled(claim.mention)];
  const unseen: Target = only ? { kind: "person", name: only.name } : { kind: "unnamed", name: "an opponent" };
  return [...mentions, { ...asMention(unseen), isOpponent: true }];
}
