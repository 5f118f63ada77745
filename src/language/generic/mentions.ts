// Mentions by name, party and title. Pronouns and descriptions need a language's grammar, and are not found.
import { groupBy } from "../../stats/arrays.js";
import type { Token } from "../analyser.js";
import type { Mentionable, MentionContext, MentionFinder, Occasion, TargetReference } from "../mention-finder.js";
import { titlesOn } from "../person.js";
import { fold, nameKey } from "../words.js";
import { listOf } from "./input-words.js";
import type { Profile } from "./profile.js";

const isCapitalised = (token?: Token): boolean => token !== undefined && /^\p{Lu}/u.test(token.text);
const isOpenCapital = (token?: Token): boolean => isCapitalised(token) && token!.tag !== "STOP";
const isAcronym = (word: string): boolean => /^\p{Lu}\S*[\p{Lu}\d]/u.test(word) && !/\p{Ll}{3}/u.test(word);

/** Where a phrase ends that starts at a token. It may open a compound, or take a genitive's s. */
function phraseEnd(tokens: readonly Token[], start: number, phrase: string): number | undefined {
  let said = "";
  for (let at = start; at < tokens.length && phrase.startsWith(said); at++) {
    const { text, tag } = tokens[at];
    if (tag === "PUNCT" && text !== "/") break;
    const ways = [text, text.split("-")[0], text.replace(/s$/, "")];
    if (ways.some((way) => said + nameKey(way) === phrase)) return at + 1;
    if (tag !== "PUNCT") said += nameKey(text);
  }
  return undefined;
}

/** Some phrases by their first word, the longest first. */
function byFirstWord<Entry extends { form: string }>(entries: Entry[]): (token: Token) => Entry[] {
  const index = groupBy(
    entries.sort((a, b) => b.form.length - a.form.length),
    ({ form }) => fold(form)[0],
  );
  const known = new Map<Token, Entry[]>();
  return (token) => {
    if (!known.has(token)) {
      const [first = ""] = fold(token.text);
      known.set(token, index.get(first) ?? index.get(first.replace(/s$/, "")) ?? []);
    }
    return known.get(token)!;
  };
}

export function mentionFinder(profile: Profile, { people, parties }: MentionContext): MentionFinder {
  const { he, she, neutral, offices, spoken, particles } = profile.titles ?? {};
  const titleWords = new Set(listOf(he, she, neutral, offices, spoken).map(nameKey));
  const minorWords = new Set([...titleWords, ...listOf(particles).map(nameKey)]);
  const wordsOf = (name: string): string[] => fold(name.replace(/\(.*/, "")).filter((word) => !minorWords.has(word));
  const names = people.flatMap((person) =>
    [person.name, ...person.aliases].map((name) => ({
      person,
      words: wordsOf(name),
      surname: wordsOf(person.surname),
    })),
  );
  const byWord = groupBy(
    names.flatMap((name) => [...new Set(name.words)].map((word) => ({ word, ...name }))),
    ({ word }) => word,
  );
  const partiesAt = byFirstWord(
    parties.flatMap(({ name }) => {
      const groups = (profile.parties ?? []).map((group) => group.split(", "));
      const known = groups.find((forms) => forms.some((form) => nameKey(form) === nameKey(name)));
      return (known ?? [name]).map((form) => ({ name, form }));
    }),
  );
  const titlesAt = byFirstWord(people.flatMap((person) => person.titles.map(({ title }) => ({ person, form: title }))));

  function byName(tokens: readonly Token[], start: number, { present }: Occasion): TargetReference | undefined {
    let end = start + 1;
    while (tokens[end]?.isPerson || (tokens[end + 1]?.isPerson && minorWords.has(nameKey(tokens[end].text)))) end++;
    const said = wordsOf(
      tokens
        .slice(start, end)
        .map(({ text }) => text)
        .join(" "),
    ).map((word) => (byWord.has(word) ? word : word.replace(/s$/, "")));
    const fitting = (byWord.get(said[0]) ?? []).filter(({ words }) => said.every((word) => words.includes(word)));
    // Where people have two surnames, they go by the first, and a record may give no other name.
    const bearers = fitting.filter(
      ({ words, surname }) =>
        said.length === words.length ||
        said.at(-1) === surname.at(-1) ||
        (profile.hasTwoSurnames && said.at(-1) === words.at(-2)),
    );
    const all = [...new Set(bearers.map(({ person }) => person))];
    const isPresent = ({ name }: Mentionable): boolean => present.some((other) => other.name === name);
    const likely = all.length > 1 ? all.filter(isPresent) : all;
    const found = { rule: "name", start, end } as const;
    if (likely.length === 1) {
      // A capitalised word before a surname may be a namesake's first name.
      const before = tokens[start - 1];
      const mayBeOther = said.length === 1 && start > 1 && isOpenCapital(before) && !isTitle(before);
      const target = { kind: "person", name: likely[0].name } as const;
      return {
        ...found,
        target,
        kind: mayBeOther ? "possible" : "definite",
        automatic: !mayBeOther || isPresent(likely[0]),
      };
    }
    const target = { kind: "unnamed", name: said.join(" ") } as const;
    return all.length > 1 ? { ...found, target, kind: "possible", automatic: false } : undefined;
  }

  function isTitle({ text }: Token): boolean {
    const word = nameKey(text);
    return [...titleWords].some((title) => word.endsWith(title) && (title.length > 3 || title === word));
  }

  function byParty(tokens: readonly Token[], start: number): TargetReference | undefined {
    for (const { name, form } of partiesAt(tokens[start])) {
      const end = phraseEnd(tokens, start, nameKey(form));
      if (end === undefined || !(isCapitalised(tokens[start]) || /^\p{Ll}/u.test(form))) continue;
      // An ordinary word is the party's name only by itself: not "Grüne Energie", nor "Europäische Union".
      const isInPhrase = start === 0 || isOpenCapital(tokens[end]) || (start > 1 && isOpenCapital(tokens[start - 1]));
      if (end === start + 1 && !isAcronym(form) && isInPhrase) continue;
      return { target: { kind: "party", name }, kind: "definite", rule: "party", automatic: true, start, end };
    }
    return undefined;
  }

  function byTitle(tokens: readonly Token[], start: number, { date }: Occasion): TargetReference | undefined {
    const held = titlesAt(tokens[start]).flatMap(({ person, form }) => {
      const end = titlesOn(person, date).includes(form) ? phraseEnd(tokens, start, nameKey(form)) : undefined;
      return end === undefined ? [] : { person, end };
    });
    const [{ person, end } = {}] = held;
    // A name after the title speaks for itself, and a title that several hold names nobody.
    if (!person || !end || tokens[end]?.isPerson || held.some((other) => other.end === end && other.person !== person))
      return undefined;
    return {
      target: { kind: "person", name: person.name },
      kind: "definite",
      rule: "title",
      automatic: true,
      start,
      end,
    };
  }

  return (sentences, occasions) => {
    const bySpeaker = new Map(occasions.map((occasion) => [occasion.speaker.name, occasion]));
    return sentences.flatMap((sentence) => {
      const { turn, tokens } = sentence;
      const occasion = turn.compared && bySpeaker.get(turn.speaker);
      if (!occasion) return [];
      const references: TargetReference[] = [];
      for (let at = 0; at < tokens.length; at++) {
        const opensName = tokens[at].isPerson && !tokens[at - 1]?.isPerson;
        const found = opensName ? byName(tokens, at, occasion) : (byParty(tokens, at) ?? byTitle(tokens, at, occasion));
        if (!found) continue;
        references.push(found);
        at = found.end - 1;
      }
      return [[sentence, references] as [typeof sentence, TargetReference[]]];
    });
  };
}
