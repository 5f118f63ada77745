// The labelled sentences that the mention model is fitted on, as the rules read them.
import { featuresOf, type PronounFeatures } from "../src/language/english/mentions/model/features.js";
import type { Reference, SentencePosition } from "../src/language/english/mentions/reference.js";
import { ReferenceRules } from "../src/language/english/mentions/rules/rules.js";
import { mentionContext } from "../src/measures/mentions/context.js";
import { findOccasions } from "../src/measures/mentions/opponents.js";
import { groupBy } from "../src/stats/arrays.js";
import type { AnnotatedCorpus, Sentence } from "../src/text/sentence.js";
import { hiddenSentences } from "./held-out.js";
import { locateLabels, type SampleName } from "./mention-labels.js";
import { readSources } from "./source-positions.js";
import { readSample, readTargetLabels } from "./target-labels.js";

const SETS: SampleName[] = ["development", "development-2", "passages", "passages-2", "passages-3", "passages-4"];
/** Both are passages of the same documents. */
const PRIMARY_SETS = ["primary", "primary-2"] as const;
/** How many links back from a labelled sentence its pronouns are followed. The rules' answer stands for any beyond. */
const DEPTH = 4;

export interface Example {
  set: SampleName | (typeof PRIMARY_SETS)[number];
  mention: boolean;
  /** Only where they are labelled. */
  targets?: string[];
  speaker: string;
  place: SentencePosition;
  references: Reference[];
}

export interface LabelledDocument {
  corpus: string;
  examples: Example[];
  /** On the pronouns that the examples depend on, in order. */
  evidence: PronounFeatures[];
}

function evidenceFor(examples: Example[], references: Reference[]): PronounFeatures[] {
  const depths = new Map(examples.flatMap((example) => example.references.map((each) => [each, 0])));
  const needed = [...featuresOf(references)].reverse().filter(({ pronoun, antecedents }) => {
    const depth = depths.get(pronoun) ?? Infinity;
    for (const { to } of depth < DEPTH ? antecedents : []) {
      if (typeof to !== "boolean") depths.set(to, Math.min(depth + 1, depths.get(to) ?? Infinity));
    }
    return depth <= DEPTH;
  });
  for (const link of needed.flatMap(({ antecedents }) => antecedents)) {
    if (typeof link.to !== "boolean" && !depths.has(link.to)) link.to = link.to.match!.automatic;
  }
  return needed.reverse();
}

type Labels = Map<Sentence | undefined, Pick<Example, "set" | "mention" | "targets">>;

function documentsOf(
  corpus: string,
  text: AnnotatedCorpus,
  labels: Labels,
  hidden?: Set<Sentence>,
): LabelledDocument[] {
  const documents = groupBy(
    text.sentences.filter((each) => !hidden?.has(each)),
    ({ turn }) => turn.document,
  );
  const occasions = findOccasions(text).filter(({ opponents }) => opponents.length > 0);
  const finder = new ReferenceRules(mentionContext(text, occasions));
  return [...groupBy(occasions, (each) => each.document)].flatMap(([document, present]) => {
    const sentences = documents.get(document) ?? [];
    if (!sentences.some((each) => labels.has(each))) return [];
    const { references, places } = finder.read(sentences, present);
    const byPlace = groupBy(references, ({ place }) => place);
    const examples = [...places].flatMap(([sentence, place]) => {
      const label = labels.get(sentence);
      return label ? [{ ...label, speaker: sentence.turn.speaker, place, references: byPlace.get(place) ?? [] }] : [];
    });
    return { corpus, examples, evidence: evidenceFor(examples, references) };
  });
}

/** Held-out sentences are cut from the documents first, so they are not even context. */
export async function labelledDocuments(): Promise<LabelledDocument[]> {
  const sources = await readSources();
  const hidden = hiddenSentences(sources);
  const general = sources.flatMap(({ corpus, text }) => {
    const located = SETS.flatMap((set) =>
      locateLabels(set, { [corpus]: text }).map(({ sentence, mention }) => [sentence, { set, mention }] as const),
    );
    return documentsOf(corpus, text, new Map(located), hidden);
  });
  const primaries = await readSample(PRIMARY_SETS[0]);
  const located = PRIMARY_SETS.flatMap((set) =>
    readTargetLabels(set, primaries).map(
      ({ sentence, mention, targets }) => [sentence, { set, mention, targets }] as const,
    ),
  );
  return [...general, ...documentsOf("primaries", primaries, new Map(located))];
}
