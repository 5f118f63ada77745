import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Omission } from "../../corpus/omissions.js";
import { withLines, type LineStarts } from "../../corpus/source-lines.js";
import { isBefore } from "../../dates.js";
import type { TaggedSentence, Token } from "../../language/analyser.js";
import { wordSet } from "../../language/words.js";
import { memoize } from "../../memoize.js";
import { stemOf, type InputRow, type ReadContext } from "../reader.js";
import { decode, readStored } from "../text-file.js";
import { findAll, named, parseMarkup, textOf, type Element } from "./markup.js";

const NOTES = wordSet("note kinesic vocal incident gap");
const PARTY = /^#(?:party|politicalParty|parliamentaryGroup|group)\.(.+)/;

/** The corpus lists its people in one file, beside the sittings or above their year's folder. */
export function peopleFileFor(file: string): string | undefined {
  const folder = dirname(resolve(file));
  const prefix = /^ParlaMint-[A-Z]{2}(?:-[A-Z]{2})?/.exec(stemOf(file))?.[0];
  const isList = (name: string): boolean => name.startsWith(prefix!) && name.endsWith("-listPerson.xml");
  return (
    prefix &&
    [folder, dirname(folder)].flatMap((place) =>
      readdirSync(place)
        .filter(isList)
        .map((name) => join(place, name)),
    )[0]
  );
}

const peopleIn = (root: Element): Map<string, Element> =>
  new Map(named(root, "person").map((person) => [person.attributes["xml:id"], person]));

/** Thousands of sittings share one list. */
let lastList: { bytes: Buffer; people: Map<string, Element> } | undefined;
function listedPeople(file: string): Map<string, Element> {
  const bytes = readStored(file);
  if (!lastList?.bytes.equals(bytes)) lastList = { bytes, people: peopleIn(parseMarkup(file, decode(bytes), "xml")) };
  return lastList.people;
}

function describe(id: string, person: Element | undefined, date = ""): Pick<InputRow, "speaker" | "party"> {
  const [name] = person ? named(person, "persName") : [];
  const parts = name ? ["forename", "nameLink", "surname"].flatMap((part) => named(name, part)).map(textOf) : [];
  const isCurrent = ({ attributes: { from, to } }: Element): boolean =>
    !(from && isBefore(date, from)) && !(to && isBefore(to, date));
  const parties = person
    ? named(person, "affiliation")
        .filter(isCurrent)
        .map(({ attributes }) => PARTY.exec(attributes.ref ?? "")?.[1])
    : [];
  return {
    speaker: parts.join(" ") || textOf(name) || id.replace(/(?<=\p{Ll})(?<!Ma?c)(?=\p{Lu})/gu, " "),
    party: parties.find(Boolean),
  };
}

/** An utterance's words. In the annotated edition each word is an element, which says whether a space follows it. */
function spoken(node: Element | string, onNote: (note: Element) => void, isTokenised: boolean): string {
  if (typeof node === "string") return isTokenised ? "" : node.replace(/\s+/g, " ");
  if (NOTES.has(node.name)) onNote(node);
  if (NOTES.has(node.name) || node.name === "linkGrp") return isTokenised ? "" : " ";
  if (node.name === "w" || node.name === "pc")
    return textOf(node) + (/right|both/.test(node.attributes.join) ? "" : " ");
  const text = node.children.map((child) => spoken(child, onNote, isTokenised)).join("");
  return node.name === "seg" ? `${text}\n\n` : text;
}

const ENTITIES = wordSet("name date time num unit");

/** Equal tokens are one object, since a parliament's hundred million would not fit otherwise. */
const sharedToken = memoize((key: string): Token => JSON.parse(key));

/** The tokens under an element, each with whether a space follows it. `entity` is the outermost that holds them. */
function tokensIn(node: Element | string, entity?: Element): [Token, string][] {
  if (typeof node === "string" || NOTES.has(node.name)) return [];
  if (node.name !== "w" && node.name !== "pc")
    return node.children.flatMap((child) => tokensIn(child, entity ?? (ENTITIES.has(node.name) ? node : undefined)));
  // A contraction such as "del" holds a word for each of its parts.
  const { lemma, msd = "" } = (named(node, "w")[0] ?? node).attributes;
  const text = textOf(node);
  const tag = /UPosTag=(\w+)/.exec(msd)?.[1] ?? (node.name === "pc" ? "PUNCT" : "X");
  const token = {
    text,
    lemma: (lemma ?? text).toLowerCase(),
    tag,
    entity: entity !== undefined || tag === "NUM",
    isPerson: entity?.attributes.type === "PER" || undefined,
  };
  return text ? [[sharedToken(JSON.stringify(token)), /right|both/.test(node.attributes.join) ? "" : " "]] : [];
}

/** An utterance's sentences, in the annotated edition. */
function taggedSentences(utterance: Element): TaggedSentence[] | undefined {
  const sentences = named(utterance, "s").flatMap((sentence) => {
    const parts = tokensIn(sentence);
    const text = parts
      .map(([token, gap]) => token.text + gap)
      .join("")
      .trim();
    return text ? { text, tokens: parts.map(([token]) => token) } : [];
  });
  return sentences.length > 0 ? sentences : undefined;
}

/** Each segment is a paragraph of the text, unless it held only a note. */
function segmentStarts(text: string, segments: Element[]): LineStarts | undefined {
  const offsets = [0, ...[...text.matchAll(/\n\n/g)].map(({ index }) => index + 2)];
  return offsets.length === segments.length ? offsets.map((offset, at) => [offset, segments[at].line]) : undefined;
}

/** One sitting of a ParlaMint corpus, plain or annotated. Whoever is in the chair is context there. */
export function readParlaMint(file: string, root: Element, context: ReadContext): InputRow[] {
  const dates = named(root, "setting").flatMap((setting) => named(setting, "date"));
  const date =
    /^\d{4}(?:-\d\d){0,2}/.exec(dates[0]?.attributes.when ?? dates[0]?.attributes.from ?? "")?.[0] ??
    context.named.date;
  const list = peopleFileFor(file);
  const people = list ? listedPeople(list) : peopleIn(root);
  const title = textOf(named(root, "title")[0]).replace(/ ?\[.*/, "") || undefined;
  // English has a tagger of its own, on which its rules for mentions depend.
  const isEnglish = named(root, "TEI")[0].attributes["xml:lang"] === "en";
  const rows: InputRow[] = [];
  let section: string | undefined;
  const parts = named(root, "text").flatMap((text) =>
    findAll(text, ({ name }) => name === "u" || name === "head" || NOTES.has(name)),
  );
  for (const element of parts) {
    const {
      name,
      attributes: { who, ana = "", type },
      line,
    } = element;
    const source = { file, line };
    const leaveOut = (reason: Omission["reason"], text: string): number =>
      context.leftOut.push({ reason, text, source });
    if (name === "head") section = textOf(element);
    if (name !== "u") {
      leaveOut(name === "head" ? "heading" : type === "speaker" ? "label" : "editor's note", textOf(element));
      continue;
    }
    const text = spoken(element, (note) => leaveOut("audience note", textOf(note)), named(element, "w").length > 0)
      .replace(/ +/g, " ")
      .replace(/ ?\n\n ?/g, "\n\n")
      .trim();
    const id = who?.replace(/^#/, "");
    if (!id) leaveOut("no speaker", text);
    else if (text) {
      const role = /#chair\b/.test(ana) ? "chair" : undefined;
      const columns = { ...context.named.fields, ...(section && { section }) };
      rows.push({
        document: stemOf(file).replace(/\.ana$/, ""),
        date,
        title,
        ...describe(id, people.get(id), date),
        speakerId: id,
        role,
        text,
        tagged: isEnglish ? undefined : taggedSentences(element),
        columns,
        source: withLines(source, segmentStarts(text, named(element, "seg"))),
      });
    }
  }
  return rows;
}
