// The labelled campaign sentences that the mention model is fitted on, as the rules read them.
import { featuresOf, type PronounFeatures } from "../src/language/english/mentions/model/features.js";
import type { Reference, SentencePosition } from "../src/language/english/mentions/reference.js";
import { ReferenceRules } from "../src/language/english/mentions/rules/rules.js";
import { mentionContext } from "../src/measures/mentions/context.js";
import { findOccasions } from "../src/measures/mentions/opponents.js";
import { groupBy } from "../src/stats/arrays.js";
import type { Sentence } from "../src/text/sentence.js";
import { hiddenSentences } from "./held-out.js";
import { locateLabels, type SampleName } from "./mention-labels.js";
import { readSources } from "./source-positions.js";

const SETS: SampleName[] = ["development", "development-2", "passages", "passages-2", "passages-3", "passages-4"];
/** How many links back from a labelled sentence its pronouns are followed. The rules' answer stands for any beyond. */
const DEPTH = 4;

export interface Example {
  set: SampleName;
  mention: boolean;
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

/** Held-out sentences are cut from the documents first, so they are not even context. */
export async function labelledDocuments(): Promise<LabelledDocument[]> {
  const found: LabelledDocument[] = [];
  const sources = await readSources();
  const hidden = hiddenSentences(sources);
  for (const { corpus, text } of sources.filter(({ corpus }) => corpus === "campaign")) {
    const labels = new Map<Sentence | undefined, Pick<Example, "set" | "mention">>(
      SETS.flatMap((set) =>
        locateLabels(set, { [corpus]: text }).map((each) => [each.sentence, { set, mention: each.mention }] as const),
      ),
    );
    const documents = groupBy(
      text.sentences.filter((each) => !hidden.has(each)),
      ({ turn }) => turn.document,
    );
    const occasions = findOccasions(text).filter(({ opponents }) => opponents.length > 0);
    const finder = new ReferenceRules(mentionContext(text, occasions));
    for (const [document, present] of groupBy(occasions, (each) => each.document)) {
      const sentences = documents.get(document) ?? [];
      if (!sentences.some((each) => labels.has(each))) continue;
      const { references, places } = finder.read(sentences, present);
      const byPlace = groupBy(references, ({ place }) => place);
      const examples = [...places].flatMap(([sentence, place]) => {
        const label = labels.get(sentence);
        return label ? [{ ...label, speaker: sentence.turn.speaker, place, references: byPlace.get(place) ?? [] }] : [];
      });
      found.push({ corpus, examples, evidence: evidenceFor(examples, references) });
    }
  }
  return found;
}
