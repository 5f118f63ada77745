import { fold } from "../../language/words.js";
import {
  partsOf,
  type CategoryResult,
  type Dictionaries,
  type DictionaryResult,
} from "../../measures/dictionaries/dictionaries.js";
import { hitAt, listHits, topWords, type Hit, type Hits } from "../../measures/dictionaries/hits.js";
import { countBySentence, matchRatio } from "../../measures/dictionaries/rate.js";
import type { Quantity } from "../../measures/quantity.js";
import { counted, listed } from "../../phrases.js";
import { count, interval, percent, withInterval } from "../../report/format.js";
import { exampleListing } from "../../report/in-context.js";
import type { Block, Figure, Listing, Mark, Presentation } from "../../report/presentation.js";
import { range } from "../../stats/arrays.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { speakerPoints } from "../shared/speakers.js";
import { mostUsed, ratesOverTime, skippedNote, type EntrySummary } from "../shared/word-rates.js";
import { dictionaryTables, HITS_WITH_CONTEXT, hitsIn } from "./tables.js";

const SHOWN = { categories: 30, examples: 10 };
const AXIS = { axis: "Hits, as a share of all words", percent: true };
const precisionFormat = percent(0);

/** A dictionary or one of its categories, with its names. */
interface Named extends CategoryResult {
  dictionary: string;
  label: string;
  /** Names its figure and its marks. It is made of numbers, since a file's name holds no user's text. */
  id: string;
  digits: number;
}

function withNames({ name, whole, categories }: DictionaryResult, place: number): Named[] {
  return [whole, ...categories].map((part, at) => ({
    ...part,
    dictionary: name,
    label: part.category === undefined ? name : `${name}: ${part.category}`,
    id: `dictionary-${place + 1}${at > 0 ? `-category-${at}` : ""}`,
    digits: (part.overall.rate?.value ?? 0) < 0.002 ? 3 : 2,
  }));
}

/** The whole and the categories that have hits, up to a limit of those with the most, in the dictionary's order. */
function drawn([whole, ...categories]: Named[]): Named[] {
  const largest = categories.toSorted((a, b) => b.overall.count - a.overall.count).slice(0, SHOWN.categories);
  // A lone category has the hits of the whole.
  const shown = categories.length > 1 ? categories.filter((each) => largest.includes(each)) : [];
  return [whole, ...shown].filter(({ overall }) => overall.count > 0);
}

function rateFigure(text: AnnotatedCorpus, { id, label, speakers, digits, precision, verdicts }: Named): Figure {
  const reviewed = precision
    ? ` Of ${counted(verdicts.size, "hit")} reviewed, ${withInterval(precision, precisionFormat)} were accepted.`
    : "";
  return {
    kind: "figure",
    name: id,
    title: label,
    caption: `Each speaker's rate, with 95% intervals.${reviewed}`,
    chart: { type: "bySpeaker", rows: speakerPoints(text, speakers, ({ rate }) => rate), ...AXIS, digits, bars: true },
    evidence: { marks: id },
  };
}

function overview(parts: readonly Named[]): Listing {
  return {
    kind: "listing",
    title: "Hits over all speakers",
    header: ["Dictionary", "Category", "Hits", "Rate", "95% interval", "Most used", "Precision"],
    rows: parts.map(({ dictionary, category, overall, hits, digits, precision }) => [
      dictionary,
      category ?? "All",
      count(overall.count),
      percent(digits)(overall.rate?.value),
      interval(overall.rate, percent(digits)),
      mostUsed(topWords(Array.from(hits.words, (word) => hits.spellings[word]))),
      precision ? `${precisionFormat(precision.value)} (${interval(precision, precisionFormat)})` : "",
    ]),
  };
}

/** Hits at even steps through the text: a rule that favours no word and no speaker. */
function examples({ hits }: Named): Hit[] {
  const { length } = hits.sentences;
  const shown = Math.min(length, SHOWN.examples);
  return range(shown).map((at) => hitAt(hits, Math.floor(((at + 0.5) * length) / shown)));
}

function blocksOf(text: AnnotatedCorpus, part: Named): Block[] {
  const { id, label, category, speakers, digits } = part;
  const figure = rateFigure(text, part);
  if (id === "dictionary-1") {
    const uses = `uses the words of ${label}`;
    const phrases = { highest: `${uses} most often`, lowest: `${uses} least often`, unit: "of words" };
    figure.ranking = { statistic: "dictionary", label, ...phrases };
  }
  const overTime = { name: `${id}-over-time`, title: `${label} over time`, evidence: { marks: id }, source: "" };
  return [
    figure,
    exampleListing(`Some hits of ${label}`, text, examples(part)),
    ...(category === undefined ? ratesOverTime(text, speakers, { ...AXIS, digits }, overTime) : []),
  ];
}

/** Columns are named after the user's words where those are in Latin letters, and else by number. */
function quantitiesOf({ sentences }: AnnotatedCorpus, parts: readonly Named[]): Quantity[] {
  const columns = parts.map(({ label }) => ["dictionary", ...fold(label)].join("_"));
  const isUsable = (column: string): boolean =>
    /^[a-z\d_]+[a-z\d]$/.test(column) && /_\D/.test(column) && columns.indexOf(column) === columns.lastIndexOf(column);
  return parts.map(({ id, label, dictionary, hits, digits }, at) => ({
    name: isUsable(columns[at]) ? columns[at] : id.replaceAll("-", "_"),
    label,
    unit: "of words",
    digits,
    percent: true,
    family: `Dictionary: ${dictionary}`,
    ...matchRatio(countBySentence(hits.sentences, sentences.length)),
  }));
}

const marksOf = (hits: Hits): Mark[] =>
  listHits(hits).map(({ sentence, start, end, word }) => ({ sentence, start, end, label: word }));

function notesOn({ dictionaries, outdated }: Dictionaries): string[] {
  const notes = dictionaries.flatMap(({ name, whole, categories }) => {
    if (whole.overall.count === 0) return [`No entry of ${name} occurs in the compared text.`];
    const absent = categories.flatMap(({ category, overall }) => (overall.count === 0 ? category! : []));
    return [
      ...(absent.length > 0 ? [`These categories of ${name} have no hits: ${listed(absent)}.`] : []),
      ...(categories.length - absent.length > SHOWN.categories
        ? [`Figures show the ${SHOWN.categories} categories of ${name} with the most hits. The tables have them all.`]
        : []),
    ];
  });
  if (outdated > 0) {
    notes.push(
      `The review of ${counted(outdated, "hit")} gives no precision, since the entries of their category have changed. Review a new sample.`,
    );
  }
  if (hitsIn(dictionaries) > HITS_WITH_CONTEXT) {
    notes.push(
      `With over ${count(HITS_WITH_CONTEXT)} hits, dictionary-hits.csv leaves out their text. Join it to sentences.csv by sentence.`,
    );
  }
  return notes;
}

export function dictionariesSection(
  text: AnnotatedCorpus,
  result: Dictionaries,
  summaries: readonly EntrySummary[],
): Presentation {
  const { dictionaries } = result;
  const named = dictionaries.map(withNames);
  const shown = named.flatMap(drawn);
  const summary = overview(named.flat());
  const isReviewed = dictionaries.flatMap(partsOf).some(({ precision }) => precision);
  return {
    title: "Dictionaries",
    group: "Wording",
    introduction:
      "The share of a speaker's words that each of the study's dictionaries finds. A hit counts whatever its sense, " +
      "and even when it is quoted or denied. " +
      (isReviewed
        ? "Precision is the share of a random sample of hits that reviewers accepted; the rates are not adjusted for it."
        : "No hits have been reviewed, so read some before you trust a rate."),
    notes: [...summaries.flatMap(skippedNote), ...notesOn(result)],
    summary,
    blocks: [
      { ...summary, folded: summary.rows.length > SHOWN.categories },
      ...shown.flatMap((part) => blocksOf(text, part)),
    ],
    method: {
      text:
        "A rate is a speaker's hits over all their words, whatever their case. A phrase is one hit, a hit inside an " +
        "exclusion is none, and each category is matched by itself. Precision has Wilson's interval.",
      facts: [["Dictionaries", summaries.map(({ name, size }) => `${name} (${counted(size, "term")})`).join(", ")]],
    },
    annotations: () => ({ marks: Object.fromEntries(shown.map(({ id, hits }) => [id, marksOf(hits)])) }),
    quantities: () => quantitiesOf(text, named.flat()),
    tables: dictionaryTables(text, dictionaries),
  };
}
