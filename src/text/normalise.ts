import { decodeHTMLStrict } from "entities/decode";
import { MAX_WRAP_WIDTH, type Corpus } from "../corpus/corpus.js";
import type { Reason } from "../corpus/omissions.js";
import { withLines } from "../corpus/source-lines.js";
import type { Typography } from "../language/analyser.js";
import { languageOf } from "../language/languages.js";

/** The paragraphs of a turn, each in one standard typography and without notes or links. */
export function normalise(raw: string, typography: Typography, onDrop: OnDrop = () => {}): string[] {
  const tight = typography.spacesQuotes ? raw.replace(/(?<=«)[^\S\n]|[^\S\n](?=»)/g, "") : raw;
  const standard = standardCharacters(tight);
  const said = dropNotes(dropLinks(standard, onDrop), typography, onDrop);
  return paragraphs(said === standard ? said : said.replace(/ {2,}/g, " "))
    .map((lines) => standardPunctuation(unwrap(lines, typography), typography))
    .filter(Boolean);
}

// The codes from \x85 to \x97 are what Windows punctuation becomes when it is read as Latin-1.
export function standardCharacters(raw: string): string {
  let text = raw.includes("&") ? decodeHTMLStrict(raw.replace(/&(?:amp;)+(?=#?\w{1,10};)/g, "&")) : raw;
  if (/[^\n -~]/.test(text)) {
    text = text
      .replace(/[‘’‚‛ʼ′´‹›\x91\x92]/g, "'")
      .replace(/[“”„‟″«»\x93\x94]/g, '"')
      .replace(/[‐‑−]|[‒–\x96](?<=\d.)(?=\$?\d)/g, "-")
      .replace(/[‒–―⸺\x96\x97]/g, "—")
      .replace(/[…\x85]/g, "...")
      .replaceAll("\u00a0", " ");
  }
  // Most English has nothing else that is not ASCII, and is spared these passes.
  if (/[^\n -~—]/.test(text)) {
    text = text
      .replace(/\r\n?|[\v\f\u2028]/g, "\n")
      .replace(/\u2029/g, "\n\n")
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
  const wrapped = lines.every((line) => line.length <= MAX_WRAP_WIDTH);
  return lines.join("\n").split(wrapped ? /\n{2,}|\n(?=[•*] )/ : /\n{2,}|\n(?!\p{Ll})/u);
}

/** Joins lines, mending a word that was hyphenated across two. */
function unwrap(paragraph: string, { rejoin }: Typography): string {
  if (!paragraph.includes("\n")) return paragraph;
  return paragraph
    .replace(/(?<!\p{L})(\p{L}+)-\n(\p{L}+)/gu, (_, head: string, tail: string) => rejoin(head, tail))
    .replaceAll("\n", " ");
}

function standardPunctuation(paragraph: string, { dash }: Typography): string {
  return paragraph
    .replace(dash, " — ")
    .replace(/\.(?: ?\.)+(?!\d)/g, "... ")
    .replace(/[.!?](?=[A-Z][a-z]|[AI] )(?<=[a-z]{2}.)|[,;](?=\p{L})(?<=\p{L}.)/gu, "$& ")
    .replace(/ {2,}/g, " ")
    .replace(/—(?: ?[—-](?!\d))+ ?/g, "— ")
    .replace(/ (?=[,;:!?.]+(?:["') ]|$)|\)|["'](?: |$)(?<=(?:\.\.\.|—) . ?))/g, "")
    .replaceAll("( ", "(")
    .replace(/^ ?[•*] /, "")
    .trim();
}

/** Is told of each piece that is dropped. */
type OnDrop = (reason: Reason, text: string) => void;

/** Stands where a note was. Normalising has already removed every control character. */
const GAP = "\0";

/** Drops what an editor added to the speaker's words. Expects straight quotes. */
function dropNotes(text: string, { isNote }: Typography, onDrop: OnDrop): string {
  const dropping = (reason: Reason) => (dropped: string) => {
    onDrop(reason, dropped);
    return GAP;
  };
  const drop = dropping("audience note");
  const gapped = text
    // An editor's change of case or prefix, as in "[T]he", is part of the word.
    .replace(/\[(\p{L}{1,2})\](?=\p{Ll})/gu, "$1")
    .replace(/\[(?:[^[\]}]|\[[^[\]]{0,100}\]){0,1000}[\]}]/g, drop)
    .replace(/\(([^()]{0,1500})\)/g, (whole, inside: string) => (isNote(inside) ? drop(whole) : whole))
    .replace(/\b\d\d?:[0-5]\d:[0-5]\d(?:[.,]\d{1,3})?\b(?! ?[ap]\.?m\b)|^ ?>>+|[♪♫]/gim, dropping("label"));
  if (!gapped.includes(GAP)) return gapped;
  return (
    gapped
      // A note between sentences may have a full stop of its own, and one on its own line leaves no blank line.
      .replace(/([.!?]["']?\s{0,4})\0\.(?!\.)/g, "$1")
      .replace(/\n ?\0 ?(?=\n)/g, "")
      .replaceAll(GAP, " ")
  );
}

/** The corpus with each turn's text as it is measured, a paragraph to a line. It is quicker than annotating. */
export async function cleanCorpus(corpus: Corpus): Promise<Corpus> {
  const language = languageOf(corpus);
  const typography = await (language.loadTypography?.() ?? language.loadAnalyser());
  const leftOut = [...corpus.leftOut];
  const turns = corpus.turns.map((turn) => {
    const source = withLines(turn.source);
    const onDrop: OnDrop = (reason, text) => leftOut.push({ reason, text, source });
    return { ...turn, source, text: normalise(turn.text, typography, onDrop).join("\n") };
  });
  return { ...corpus, turns, leftOut };
}
