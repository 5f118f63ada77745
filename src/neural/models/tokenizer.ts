import { Tokenizer } from "@huggingface/tokenizers";
import { memoize } from "../../memoize.js";
import { readJson, SENTENCEPIECE } from "./model-files.js";
import { describeSentencePiece } from "./sentencepiece.js";

/** A token with its offsets in the text, in UTF-16 units. The tokens of one character share its offsets. */
export interface ModelToken {
  text: string;
  start: number;
  end: number;
}

export interface TextTokenizer {
  /** For text that goes on from other text, and so begins with white space. */
  encode(text: string): number[];
  /** `ids` are those of a text whose first character has the offset `origin`. */
  describe(ids: readonly number[], origin?: number): ModelToken[];
}

/** What the first bytes of a character decode to. */
const INCOMPLETE = "\ufffd";

/** Stands for a character that the vocabulary lacks. */
const UNKNOWN = "\ufffc";

const WORD_START = /(?<=\S)(?= \S)/;

/** GPT-2's rule and SentencePiece's unigram model cut text before each word, so a word has the same tokens wherever it stands. */
function cutsAtWords({ normalizer, pre_tokenizer, model }: Record<string, unknown>): boolean {
  const { type, use_regex } = (pre_tokenizer ?? {}) as { type?: string; use_regex?: boolean };
  const isUnigram = (model as { type?: string }).type === "Unigram";
  return isUnigram
    ? JSON.stringify(pre_tokenizer).includes("WhitespaceSplit")
    : !normalizer && type === "ByteLevel" && use_regex !== false;
}

export function loadTokenizer(file: string): TextTokenizer {
  const description = file.endsWith(SENTENCEPIECE) ? describeSentencePiece(file) : readJson(file);
  // Without its added tokens, "<|endoftext|>" in a transcript stays text.
  const tokenizer = new Tokenizer({ ...description, added_tokens: [] }, {});
  const encode = (text: string): number[] => tokenizer.encode(text, { add_special_tokens: false }).ids;
  const decode = (ids: number[]): string => tokenizer.decode(ids, { clean_up_tokenization_spaces: false });
  // Some tokenizers add or strip a space at the start, so text is coded as what follows a word.
  const lead = encode("a");
  const leadLength = decode(lead).length;
  const encodeWhole = (text: string): number[] => encode(`a${text}`).slice(lead.length);
  const encodeWord = memoize(encodeWhole);
  const { unk_id: unknown } = description.model as { unk_id?: number };
  const decodeRun = (ids: readonly number[]): string =>
    ids[0] === unknown ? UNKNOWN : decode([...lead, ...ids]).slice(leadLength);
  const pieces: string[] = [];
  return {
    encode: cutsAtWords(description)
      ? (text) => text.split(WORD_START).flatMap((word) => encodeWord(word))
      : encodeWhole,
    describe(ids, origin = 0) {
      let start = origin;
      let first = 0;
      return ids.map((id, at) => {
        const text = (pieces[id] ??= decodeRun([id]));
        const run = first === at ? text : decodeRun(ids.slice(first, at + 1));
        const token = { text, start, end: start + run.length };
        if (!run.endsWith(INCOMPLETE)) {
          start = token.end;
          first = at + 1;
        }
        return token;
      });
    },
  };
}
