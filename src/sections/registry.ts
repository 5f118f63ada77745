// The one list of measures. Their commands, flags, settings and data dictionary all follow from it.
// The build replaces this module with a bundle, since every command loads its many files.
import { codeId } from "../package.js";
import { joinGlossaries, type Glossary } from "../report/glossary.js";
import { CORPUS_GLOSSARY } from "./corpus/glossary.js";
import { DICTIONARY_GLOSSARY } from "./dictionaries/glossary.js";
import { DICTIONARY_OPTIONS, type DictionarySettings } from "./dictionaries/options.js";
import { DIVISIVENESS_GLOSSARY } from "./divisiveness/glossary.js";
import { DIVISIVENESS_OPTIONS } from "./divisiveness/options.js";
import { KEYWORD_GLOSSARY } from "./keywords/glossary.js";
import { KEYWORD_OPTIONS } from "./keywords/options.js";
import { MENTION_GLOSSARY } from "./mentions/glossary.js";
import { MENTION_OPTIONS } from "./mentions/options.js";
import type { Options } from "./option.js";
import { SIGNATURE_GLOSSARY } from "./signatures/glossary.js";
import { SIGNATURE_OPTIONS } from "./signatures/options.js";
import type { AnyStep } from "./step.js";
import { STYLE_GLOSSARY } from "./style/glossary.js";
import { TOPIC_GLOSSARY } from "./topics/glossary.js";
import { TOPIC_OPTIONS } from "./topics/options.js";
import { TURN_TAKING_GLOSSARY } from "./turn-taking/glossary.js";
import { UNIQUENESS_GLOSSARY } from "./uniqueness/glossary.js";
import { UNIQUENESS_OPTIONS } from "./uniqueness/options.js";

interface Registration {
  /** What its command does, for `--help`. */
  description: string;
  options: Options;
  glossary: Glossary;
  /** Whether these settings leave it nothing to measure, so that it runs only if asked for by name. */
  isIdle?(settings: object): boolean;
  /** A step is loaded only when a run needs it. */
  load(): Promise<{ step: AnyStep }>;
}

/** In the order that they are shown. A measure comes after those that it needs. */
export const REGISTRY = {
  style: {
    description: "sentence length and readability",
    options: {},
    glossary: STYLE_GLOSSARY,
    load: () => import("./style/step.js"),
  },
  mentions: {
    description: "whom each speaker mentions, and how often an opponent",
    options: MENTION_OPTIONS,
    glossary: MENTION_GLOSSARY,
    load: () => import("./mentions/step.js"),
  },
  "turn-taking": {
    description: "who holds the floor, and who cuts off whom",
    options: {},
    glossary: TURN_TAKING_GLOSSARY,
    load: () => import("./turn-taking/step.js"),
  },
  divisiveness: {
    description: "each speaker's rate of divisive words",
    options: DIVISIVENESS_OPTIONS,
    glossary: DIVISIVENESS_GLOSSARY,
    load: () => import("./divisiveness/step.js"),
  },
  dictionaries: {
    description: "each speaker's rate of the words in your own dictionaries",
    options: DICTIONARY_OPTIONS,
    glossary: DICTIONARY_GLOSSARY,
    isIdle: ({ dictionary = {} }: DictionarySettings) => Object.keys(dictionary).length === 0,
    load: () => import("./dictionaries/step.js"),
  },
  keywords: {
    description: "the words that mark a speaker's mentions of opponents, or any two groups",
    options: KEYWORD_OPTIONS,
    glossary: KEYWORD_GLOSSARY,
    load: () => import("./keywords/step.js"),
  },
  uniqueness: {
    description: "how unlike the others each speaker is to a language model",
    options: UNIQUENESS_OPTIONS,
    glossary: UNIQUENESS_GLOSSARY,
    load: () => import("./uniqueness/step.js"),
  },
  topics: {
    description: "the topics of the speeches",
    options: TOPIC_OPTIONS,
    glossary: TOPIC_GLOSSARY,
    load: () => import("./topics/step.js"),
  },
  signatures: {
    description: "the topics that each speaker keeps returning to",
    options: SIGNATURE_OPTIONS,
    glossary: SIGNATURE_GLOSSARY,
    load: () => import("./signatures/step.js"),
  },
} satisfies Record<string, Registration>;

export type MeasureName = keyof typeof REGISTRY;

export const MEASURES = Object.keys(REGISTRY) as MeasureName[];

/** The measures that a study with these settings runs, unless it is told which. */
export const usualMeasures = (settings: object): MeasureName[] =>
  MEASURES.filter((name) => !(REGISTRY[name] as Registration).isIdle?.(settings));

type StepOf<Name extends MeasureName> = Awaited<ReturnType<(typeof REGISTRY)[Name]["load"]>>["step"];

export type Results = { [Name in MeasureName]: Awaited<ReturnType<StepOf<Name>["run"]>> };

export const loadStep = async (name: MeasureName): Promise<AnyStep<MeasureName>> => (await REGISTRY[name].load()).step;

/** A hash of the code that computes a measure's result. */
export const stepCodeId = (name: MeasureName): string => codeId(new URL(`./${name}/step.js`, import.meta.url).href);

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

export const MEASURE_OPTIONS: Intersection<(typeof REGISTRY)[MeasureName]["options"]> = Object.assign(
  {},
  ...MEASURES.map((name) => REGISTRY[name].options),
);

export const GLOSSARY = joinGlossaries([CORPUS_GLOSSARY, ...MEASURES.map((name) => REGISTRY[name].glossary)]);
