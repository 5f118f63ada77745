import { debaters } from "../../corpus/exchanges.js";
import { range } from "../../stats/arrays.js";
import type { Estimate } from "../../stats/interval.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { widerEstimate } from "../estimate.js";
import { heldOutInterval, withTrainingNoise } from "./held-out-estimate.js";
import type { ExtraCost, LabelCosts } from "./label-costs.js";
import type { Distance, Slice, SpeakerUniqueness, Uniqueness } from "./result.js";
import { LEAST_SENTENCES } from "./views.js";

/** The views that set a speaker against particular labels: a group's, or one other speaker's. */
export function labelViews(
  text: AnnotatedCorpus,
  measured: readonly SpeakerUniqueness[],
  sums: LabelCosts,
): Pick<Uniqueness, "against" | "distances"> {
  const speakers = measured.map(({ speaker }) => speaker);
  const labels = range(speakers.length);
  const meanOf = (cost: ExtraCost, label: number): Estimate | undefined =>
    withTrainingNoise(widerEstimate(cost, heldOutInterval), measured[label].trainingMargin);

  const against = speakers.flatMap((speaker, label) =>
    sums.groups.map((key, group): Slice<string> => {
      const cost = sums.underGroup(label, group);
      const { sentences } = cost;
      return { speaker, key, sentences, mean: sentences < LEAST_SENTENCES ? undefined : meanOf(cost, label) };
    }),
  );

  const debates = [...debaters(text).values()];
  const costs = labels.map((label) => labels.map((other) => meanOf(sums.underLabel(label, other), label)));
  const distances = speakers.flatMap((speaker, label) => {
    const faced = new Set(debates.flatMap((present) => (present.has(speaker) ? [...present] : [])));
    return labels.flatMap((other): Distance[] => {
      const [there, back] = [costs[label][other], costs[other][label]];
      if (other === label || !there || !back) return [];
      const distance = (there.value + back.value) / 2;
      return [{ speaker, other: speakers[other], extraCost: there, distance, opponents: faced.has(speakers[other]) }];
    });
  });
  return { against, distances };
}
