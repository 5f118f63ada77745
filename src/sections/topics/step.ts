import type { TopicAnalysis } from "../../measures/topics/analysis.js";
import type { TopicOptions } from "../../measures/topics/find-topics.js";
import { weightsBySpeech } from "../../measures/topics/given-weights.js";
import { speechesOf } from "../../measures/topics/speeches.js";
import { readTopicWeights } from "../../readers/study-files/topic-weights.js";
import { NONE } from "../option.js";
import type { Step } from "../step.js";
import { nameTopics, offerTopicNames, readTopicNames } from "./names-file.js";
import { seedsIn, termsIn, topicCounts, type TopicSettings } from "./options.js";
import { groupingBy } from "./prevalence.js";
import { topicQuantities, topicsSection } from "./section.js";

export const step: Step<TopicSettings, TopicOptions, TopicAnalysis> = {
  prepare({ folder, text, settings }) {
    const { topics, topicModel, topicWeights, speechUnit, refits, seed } = settings;
    const steering = { topicSeeds: seedsIn(settings.topicSeeds), topicStopWords: termsIn(settings.topicStopWords) };
    // A fault in what only the report needs should also stop the run before any work.
    groupingBy(text, settings.topicsBy);
    const rows = readTopicNames(folder).rows.map(({ name, words }) => ({ name, words }));
    if (topicWeights === NONE) {
      // The rows that a run offers for naming must not make the next run measure again.
      const topicNames = rows.some(({ name }) => name) ? rows : [];
      const compareTopics = topicCounts(settings.compareTopics);
      return { topics, topicModel, ...steering, topicNames, compareTopics, speechUnit, refits, seed };
    }
    const given = readTopicWeights(topicWeights);
    const unit = speechUnit === "auto" ? "document" : speechUnit;
    weightsBySpeech(speechesOf(text, unit), given);
    return { topicWeights: given, speechUnit: unit, ...steering };
  },
  run: async (options, { text, runner }) =>
    (await import("../../measures/topics/find-topics.js")).findTopics(text, options, runner),
  keep: ({ fitted }, { folder }) => offerTopicNames(folder, fitted),
  present(analysis, context, _, earlier) {
    const { text, settings } = context;
    const { names, notes } = nameTopics(context, analysis);
    const quantities = earlier.flatMap((presentation) => presentation.quantities?.() ?? []);
    return topicsSection({ text, analysis, names }, groupingBy(text, settings.topicsBy), quantities, notes);
  },
  quantities: (analysis, context) =>
    topicQuantities({ text: context.text, analysis, names: nameTopics(context, analysis).names }),
};
