import type { MentionContext, MentionFinder } from "../../mention-finder.js";
import { featuresOf } from "./model/features.js";
import { bundledScorer, probabilitiesOf } from "./model/model.js";
import { targetReferences } from "./reference.js";
import { ReferenceRules } from "./rules/rules.js";

/** Rules find the references and their targets. A fitted model then decides which ambiguous pronouns mean an opponent. */
export function mentionFinder(context: MentionContext): MentionFinder {
  const rules = new ReferenceRules(context);
  return (sentences, occasions) => {
    const { references, places } = rules.read(sentences, occasions);
    const found = targetReferences(references, probabilitiesOf(featuresOf(references), bundledScorer()));
    return Array.from(places, ([sentence, place]) => [sentence, found.get(place) ?? []]);
  };
}
