import type { TopicAnalysis } from "../../measures/topics/analysis.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";

/** What every part of the sections on topics and signatures is made from. */
export interface NamedTopics {
  text: AnnotatedCorpus;
  analysis: TopicAnalysis;
  names: readonly string[];
}

/** Topics are numbered from 1 wherever people see them. */
export const topicLabel = ({ names }: NamedTopics, topic: number): string => `${topic + 1} ${names[topic]}`;

export const topicCells = ({ names }: NamedTopics, topic: number): { topic: number; name: string } => ({
  topic: topic + 1,
  name: names[topic],
});

/** The group of a figure's rows that are of all the compared text. */
export const EVERYONE = "Everyone";
