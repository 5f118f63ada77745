import {
  bySpeakerAndDocument,
  inputCovariates,
  ofSeveral,
  ownCovariates,
  rowCovariates,
  type Covariates,
} from "../corpus/covariates.js";
import type { Turn } from "../corpus/corpus.js";
import { totalsOf, valueOf, type Quantity } from "../measures/quantity.js";
import { punctuated } from "../measures/style/unpunctuated.js";
import { once } from "../memoize.js";
import { sum } from "../stats/arrays.js";
import type { AnnotatedCorpus, Sentence } from "../text/sentence.js";
import type { Meanings } from "./glossary.js";
import type { Cell, Presentation, Table } from "./presentation.js";

type Columns<Subject> = Record<string, (subject: Subject) => Cell>;

// Scripts rely on these columns, so they are there, empty, before their measure has run.
const empty = (names: string[]): Columns<unknown> => Object.fromEntries(names.map((name) => [name, () => undefined]));
const SPEAKER_COLUMNS = empty([
  "divisive_rate",
  "mention_rate",
  "uniqueness",
  "uniqueness_low",
  "uniqueness_high",
  "uniqueness_sentence_mean",
  "uniqueness_pooled",
  "uniqueness_shuffled",
]);
const SENTENCE_COLUMNS = empty(["mention", "uniqueness", "uniqueness_weight"]);

/** Other names that a column of the user's cannot have, so that it keeps one name whatever is run. */
const RESERVED = ["corpus", "group", "topic", "topic_name"];

const FROM_INPUT = "A column of the input or the speakers file";

/** `subjects` may be a function, if they take time to gather. */
export function tableOf<Subject>(
  name: string,
  subjects: Subject[] | (() => Subject[]),
  parts: (Columns<Subject> | undefined)[],
): Table {
  const columns = Object.entries<(subject: Subject) => Cell>(Object.assign({}, ...parts));
  const all = (): Subject[] => (Array.isArray(subjects) ? subjects : subjects());
  return {
    name,
    columns: columns.map(([column]) => column),
    rows: () => all().map((subject) => Object.fromEntries(columns.map(([column, cell]) => [column, cell(subject)]))),
    *cells() {
      for (const subject of all()) yield columns.map(([, cell]) => cell(subject));
    },
  };
}

const wordsIn = (own: Sentence[]): number => sum(own.map((sentence) => sentence.wordCount));

const ofTurn = (covariates: Covariates): Columns<Sentence> =>
  Object.fromEntries(Object.entries(covariates).map(([name, field]) => [name, ({ turn }) => field(turn)]));

const described = (columns: object, meaning: string): Meanings =>
  Object.fromEntries(Object.keys(columns).map((name) => [name, meaning]));

/** A quantity's value. A share, rate or size that is not one of a family also has its two counts, which weight a model. */
function quantityColumns(quantity: Quantity): [name: string, meaning: string, cell: (own: Sentence[]) => Cell][] {
  const { name, label, unit, percent, family } = quantity;
  const meaning = `${[family, label].filter(Boolean).join(": ")}, ${percent ? "as a fraction" : "in"} ${unit}`;
  const value: ReturnType<typeof quantityColumns> = [[name, meaning, (own) => valueOf(quantity, own)]];
  if (family || quantity.kind === "grade" || quantity.kind === "score") return value;
  return [
    ...value,
    [`${name}_count`, `What ${name} counts`, (own) => totalsOf(quantity, own)[0]],
    [`${name}_of`, `What ${name} divides that count by`, (own) => totalsOf(quantity, own)[1]],
  ];
}

interface Appearance {
  turns: Turn[];
  sentences: Sentence[];
}

/** `speaker-documents.csv`, without the input's columns. */
function appearanceColumns(text: AnnotatedCorpus, quantities: readonly Quantity[]): [Columns<Appearance>, Meanings] {
  const measured = quantities.flatMap(quantityColumns);
  const columns: Columns<Appearance> = {
    ...ofSeveral(rowCovariates(text), ({ turns }: Appearance) => turns),
    turns: ({ turns }) => turns.length,
    sentences: ({ sentences }) => sentences.length,
    words: ({ sentences }) => wordsIn(sentences),
  };
  for (const [name, , cell] of measured) columns[name] = ({ sentences }) => cell(sentences);
  return [columns, Object.fromEntries(measured.map(([name, meaning]) => [name, meaning]))];
}

/** `speakers.csv`, `sentences.csv` and `speaker-documents.csv`, to which every measure may add columns. */
export function sharedTables(text: AnnotatedCorpus, presentations: readonly Presentation[]): Table[] {
  const parties = new Map(text.speakers.map(({ name, party }) => [name, party]));
  const sentences = (speaker: string): Sentence[] => text.bySpeaker.get(speaker) ?? [];
  const ofSpeaker: Columns<string> = {
    speaker: (speaker) => speaker,
    party: (speaker) => parties.get(speaker),
    sentences: (speaker) => sentences(speaker).length,
    words: (speaker) => wordsIn(sentences(speaker)),
    words_per_sentence(speaker) {
      const measured = punctuated(sentences(speaker), text.sentences);
      return wordsIn(measured) / measured.length;
    },
  };
  const ofSentence: Columns<Sentence> = {
    sentence: (sentence) => sentence.index,
    document: ({ turn }) => turn.document,
    date: ({ turn }) => turn.date,
    speaker: ({ turn }) => turn.speaker,
    text: (sentence) => sentence.text,
    masked: (sentence) => sentence.masked,
    words: (sentence) => sentence.wordCount,
    passage: (sentence) => sentence.passage,
  };
  const turnNumbers = once(() => new Map(text.turns.map((turn, at) => [turn, at])));
  const sentenceColumns: Columns<Sentence> = Object.assign(
    { ...ofSentence, ...SENTENCE_COLUMNS },
    ...presentations.map((p) => p.sentenceColumns),
    { ...ofTurn(ownCovariates(text)), turn: ({ turn }: Sentence) => turnNumbers().get(turn) },
  );
  const [ofAppearance, meanings] = appearanceColumns(
    text,
    presentations.flatMap((p) => p.quantities?.() ?? []),
  );
  const input = inputCovariates(text, [
    ...RESERVED,
    ...Object.keys({ ...sentenceColumns, ...ofAppearance, ...SPEAKER_COLUMNS }),
  ]);
  const compared = text.sentences.filter(({ turn }) => turn.compared);
  const appearances = (): Appearance[] =>
    bySpeakerAndDocument(compared, ({ turn }) => turn).map((own) => ({
      turns: [...new Set(own.map(({ turn }) => turn))],
      sentences: own,
    }));
  return [
    tableOf(
      "speakers",
      [...parties.keys()],
      [ofSpeaker, SPEAKER_COLUMNS, ...presentations.map((p) => p.speakerColumns)],
    ),
    { ...tableOf("sentences", compared, [sentenceColumns, ofTurn(input)]), meanings: described(input, FROM_INPUT) },
    {
      ...tableOf("speaker-documents", appearances, [ofAppearance, ofSeveral(input, ({ turns }) => turns)]),
      meanings: { ...meanings, ...described(input, `${FROM_INPUT}; empty where the turns differ`) },
    },
  ];
}
