import { comparedAs } from "../../../../corpus/corpus.js";
import type { Sequence } from "../../../../neural/layers/losses.js";
import { numbering } from "../../../../stats/arrays.js";
import type { Sentence } from "../../../../text/sentence.js";
import type { Design } from "../../design/design.js";
import { modelText } from "../../design/model-text.js";
import { encodeSentence, type Instrument } from "../instrument.js";
import { usesCorpusVocabulary, type Tuning } from "../tuning.js";

/** Sentences and their labels as a model's tokens. The measured speakers have the first labels. */
export interface LabelledText {
  /** The model's ids for the tokens, if it is cut down to them. */
  vocabulary?: number[];
  start: number;
  /** How many label tokens there are to learn: none where labels are names. */
  learnedLabels: number;
  labelTokens: number[][];
  labelOf(sentence: Sentence): number;
  tokensOf(sentence: Sentence): number[];
}

/** `known` holds the vocabulary of a model that is already trained. */
export function labelText(
  sentences: readonly Sentence[],
  { speakers, fillers }: Design,
  { model, tokenizer }: Pick<Instrument, "model" | "tokenizer">,
  tuning: Tuning,
  known: readonly number[] = [],
): LabelledText {
  const words = numbering<number>();
  known.forEach(words.of);
  const number = usesCorpusVocabulary(tuning) ? words.of : (id: number): number => id;
  const encode = (text: string): number[] => tokenizer.encode(text).map(number);

  const hasNames = tuning.labels === "names";
  const names = numbering<string>();
  speakers.forEach(names.of);
  // Everyone who is not measured shares one learned label.
  const labelOf = ({ turn }: Sentence): number =>
    Math.min(names.of(comparedAs(turn)), hasNames ? Infinity : speakers.length);
  sentences.forEach(labelOf);
  const labelTexts = hasNames ? names.keys().map((name) => `\n${name}:`) : [...speakers, ""].map(() => "\n");

  const start = number(model.architecture.startToken);
  // SentencePiece has no token for a line break.
  const labelTokens = labelTexts.map(encode).map((ids) => (ids.length > 0 ? ids : [start]));
  const tokens = new Map(
    sentences.map((sentence) => [sentence, encodeSentence(tokenizer, modelText(sentence, fillers)).map(number)]),
  );
  const vocabulary = usesCorpusVocabulary(tuning) ? words.keys() : undefined;

  return {
    vocabulary,
    start,
    learnedLabels: hasNames ? 0 : labelTexts.length,
    labelTokens,
    labelOf,
    tokensOf: (sentence) => tokens.get(sentence)!,
  };
}

/** Tokens being put together for a model to read. */
export class SequenceBuilder {
  private readonly ids: number[] = [];
  private readonly labels: number[] = [];
  private readonly scored: boolean[] = [];

  constructor(private readonly labelled: LabelledText) {}

  get length(): number {
    return this.ids.length;
  }

  addToken(token: number, isScored: boolean, label = -1): void {
    this.ids.push(token);
    this.labels.push(label);
    this.scored.push(isScored);
  }

  /** A learned label is never predicted, since the output layer has no place for it. */
  addLabel(label: number, isScored: boolean): void {
    const isLearned = this.labelled.learnedLabels > 0;
    for (const token of this.labelled.labelTokens[label]) this.addToken(token, isScored && !isLearned, label);
  }

  /** The tokens from `start` up to `end`, each predicting the next. */
  sequence(start = 0, end = this.length - 1): Sequence {
    const kept: number[] = [];
    for (let place = start; place < end; place++) if (this.scored[place + 1]) kept.push(place - start);
    return {
      ids: Int32Array.from(this.ids.slice(start, end)),
      labels: this.labelled.learnedLabels > 0 ? Int32Array.from(this.labels.slice(start, end)) : undefined,
      kept: Int32Array.from(kept),
      targets: Int32Array.from(kept, (place) => this.ids[start + place + 1]),
    };
  }
}
