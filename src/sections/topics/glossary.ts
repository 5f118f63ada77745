import { FIGURE_COLUMNS, type Glossary } from "../../report/glossary.js";

const SHARES = {
  by: "The field that makes the groups, or all",
  group: "The field's value",
  share: "The topic's fraction of the words",
};

export const TOPIC_GLOSSARY: Glossary = {
  columns: {
    topic: "The topic's number",
    name: "The topic's name",
    topic_name: "The topic's name",
    coherence: "How far the topic's top words occur together; higher is more",
    similarity: "The topic's mean cosine with its match in a refit",
    stability: "The fraction of refits in which it comes back",
  },
  tables: {
    topics: [
      "A topic",
      {
        words: "Its top words",
        share: "Its fraction of all that was said",
        speeches: "The number of speeches in which it is a main topic",
      },
    ],
    "topic-words": [
      "One of a topic's top words",
      { share: "The word's fraction of the topic", spelling: "How it is mostly written" },
    ],
    "topic-shares": ["A group and a topic", SHARES],
    "topic-trends": ["A group, a period and a topic", { ...SHARES, period: "A year, month or day" }],
    "topic-measures": [
      "A measure within a speaker's sentences on a topic; with no speaker, everyone's",
      { measure: "The measure's column name", value: "Its value" },
    ],
    "topic-passages": ["A passage near a topic's words", { sentence: "The number of its first sentence" }],
    "speech-topics": [
      "A speech and a topic",
      { share: "The topic's fraction of the speech", main: "Whether it is one of the speech's main topics" },
    ],
    "topic-counts": [
      "A number of topics, with the means over its topics",
      {
        topics: FIGURE_COLUMNS.topics,
        error: "For nmf, the norm of the residuals over that of the counts",
        coverage: "The fraction of the words on any topic",
        suggested: "Whether it scores best",
      },
    ],
  },
};
