import { decodeHTMLStrict } from "entities/decode";
import { WIDEST_WRAP } from "../corpus/characters.js";
import { isKnownWord } from "./dictionary.js";
import { dropNotes, type OnDrop } from "./notes.js";

/** The paragraphs of a turn, each in one standard typography and without notes or links. */
export function normalise(raw: string, onDrop: OnDrop = () => {}): string[] {
  const text = dropNotes(dropLinks(standardCharacters(raw), onDrop), onDrop).replace(/ {2,}/g, " ");
  return paragraphs(text).map(standardPunctuation).filter(Boolean);
}

// The codes from \x85 to \x97 are what Windows punctuation becomes when it is read as Latin-1.
function standardCharacters(raw: string): string {
  let text = raw.includes("&") ? decodeHTMLStrict(raw.replace(/&(?:amp;)+(?=#?\w{1,10};)/g, "&")) : raw;
  if (/[^\n -~]/.test(text)) {
    text = text
      .replace(/\r\n?|[\v\f\u2028]/g, "\n")
      .replace(/\u2029/g, "\n\n")
      .replace(/[‘’‚‛ʼ′´‹›\x91\x92]/g, "'")
      .replace(/[“”„‟″«»\x93\x94]/g, '"')
      .replace(/[‐‑−]|(?<=\d)[‒–\x96](?=\$?\d)/g, "-")
      .replace(/[‒–―⸺\x96\x97]/g, "—")
      .replace(/[…\x85]/g, "...")
      .replace(/[^\S\n \ufeff]/g, " ")
      // A joiner inside an emoji is part of the picture.
      .replace(/(?![\n\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic})[\p{Cc}\p{Cf}]/gu, "")
      .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize("NFKC").replace("⁄", "/")}`)
      .replace(/[ﬀ-ﬆ！-～]/g, (variant) => variant.normalize("NFKC"))
      .normalize("NFC");
  }
  return text.replaceAll("`", "'").replaceAll("''", '"').replace(/ {2,}/g, " ");
}

function dropLinks(text: string, onDrop: OnDrop): string {
  return text.replace(/(?:https?:\/\/|\bpic\.twitter\.com\/)(?:[^\s"—]*[\w/=#])?/gi, (link) => {
    onDrop("link", link);
    return " ";
  });
}

function paragraphs(text: string): string[] {
  if (!text.includes("\n")) return [text];
  const lines = text.split("\n").map((line) => line.trim());
  const wrapped = lines.every((line) => line.length <= WIDEST_WRAP);
  return lines
    .join("\n")
    .split(wrapped ? /\n{2,}|\n(?=[•*] )/ : /\n{2,}|\n(?!\p{Ll})/u)
    .map(unwrap);
}

/** Joins lines, mending a word that was hyphenated across two. */
function unwrap(paragraph: string): string {
  if (!paragraph.includes("\n")) return paragraph;
  return paragraph
    .replace(/(?<!\p{L})(\p{L}+)-\n(\p{L}+)/gu, (_, head: string, tail: string) =>
      isKnownWord(head + tail) && !(isKnownWord(head) && isKnownWord(tail)) ? head + tail : `${head}-${tail}`,
    )
    .replaceAll("\n", " ");
}

/** A hyphen is a dash when doubled or beside a space, but not in "-5" or "short- and long-term". */
const DASH = /—|-(?:-+|(?<=^-| -)(?![\d$.])|(?= |$)(?! (?:and|or|to) [a-z]+-[a-z]))/gi;

function standardPunctuation(paragraph: string): string {
  return paragraph
    .replace(DASH, " — ")
    .replace(/\.(?: ?\.)+(?!\d)/g, "... ")
    .replace(/[.!?](?=[A-Z][a-z]|[AI] )(?<=[a-z]{2}.)|[,;](?=\p{L})(?<=\p{L}.)/gu, "$& ")
    .replace(/ {2,}/g, " ")
    .replace(/—(?: ?[—-](?!\d))+ ?/g, "— ")
    .replace(/ (?=[,;:!?.]+(?:["') ]|$)|\)|["'](?: |$)(?<=(?:\.\.\.|—) . ?))/g, "")
    .replaceAll("( ", "(")
    .replace(/^ ?[•*] /, "")
    .trim();
}
