// The model-labelled samples with targets, which tests/fixtures/mention-labels/README.md describes.
import { fileURLToPath } from "node:url";
import { readCsv } from "../src/readers/csv.js";
import { readCorpus } from "../src/readers/read-corpus.js";
import { annotate } from "../src/text/annotate.js";
import type { AnnotatedCorpus, Sentence } from "../src/text/sentence.js";
import { sha256 } from "../src/work/hash.js";
import { letters } from "./mention-labels.js";
import { data } from "./outside-data.js";

export const fixture = (name: string): string =>
  fileURLToPath(new URL(`../tests/fixtures/mention-labels/${name}.csv`, import.meta.url));
export const debatesIn = (folder: string, names: string): string[] =>
  names.split(" ").map((name) => `primaries/${folder}/${name}.txt`);

/** The documents of each sample, and its passages. */
const FIRST_DRAW = {
  debate: { passages: 16, length: 30, files: ["formats/cnn-debate-2024-06-27.txt"] },
  primary: {
    passages: 60,
    length: 20,
    files: [
      ...debatesIn("2016-republican", "9_16_15 11_10_15 12_15_15 1_28_16 2_6_16 2_13_16 3_3_16 3_10_16"),
      ...debatesIn("2020-democratic", "7_27_19 7_30_19 9_12_19 11_20_19 12_19_19 1_14_20 2_7_20 3_15_20"),
    ],
  },
  "running-mates": { passages: 12, length: 25, files: debatesIn("vice-presidential", "10_7_20_v") },
  legislature: {
    passages: 40,
    length: 15,
    files: ["commons/debates2009-10-27d.xml", "commons/debates2009-10-28c.xml"],
    speakers: fixture("commons-parties"),
  },
};

/** A second draw takes other passages of the first's documents, and the third of primaries takes the remaining debates. */
export const SAMPLES = {
  ...FIRST_DRAW,
  "primary-2": { ...FIRST_DRAW.primary, after: "primary" as const },
  "primary-3": {
    passages: 60,
    length: 20,
    files: [
      ...debatesIn("2016-republican", "8_6_15 10_28_15 1_14_16 2_25_16"),
      ...debatesIn("2020-democratic", "7_26_19 7_31_19 10_15_19 2_19_20 2_25_20"),
    ],
  },
  "legislature-2": { ...FIRST_DRAW.legislature, after: "legislature" as const },
};

export type SampleName = keyof typeof SAMPLES;

export async function readSample(name: SampleName): Promise<AnnotatedCorpus> {
  const sample = SAMPLES[name];
  return annotate(await readCorpus(sample.files.map(data), "speakers" in sample ? { speakers: sample.speakers } : {}));
}

/** With its document and line, this finds a sentence again without storing its text. */
export const digestOf = ({ text }: Sentence): string => sha256(letters(text)).slice(0, 8);

export interface TargetLabel {
  /** Undefined if reading or splitting has changed it. */
  sentence?: Sentence;
  passage: number;
  mention: boolean;
  targets: string[];
  /** Towards the first target. */
  stance: string;
}

/** The rows of a file of labels, which come in the order of the sentences. */
export function labelsIn(file: string, { sentences }: AnnotatedCorpus): TargetLabel[] {
  const header = "document,line,digest,passage,mention,targets,stance";
  const { rows } = readCsv(fixture(file), { matches: (names) => names.join() === header, description: header });
  let next = 0;
  return rows.map(({ cells: [document, line, digest, passage, mention, targets, stance] }) => {
    const isIt = (each: Sentence): boolean =>
      each.index >= next && each.line === Number(line) && each.turn.document === document && digestOf(each) === digest;
    const sentence = sentences.find(isIt);
    if (sentence) next = sentence.index + 1;
    return {
      sentence,
      passage: Number(passage),
      mention: mention === "1",
      targets: targets ? targets.split("; ") : [],
      stance,
    };
  });
}

export const readTargetLabels = (name: SampleName, text: AnnotatedCorpus): TargetLabel[] =>
  labelsIn(`targets-${name}`, text);
