import type { Topic, TopicAnalysis, TopicWord } from "../../measures/topics/analysis.js";
import { asTerm, JOINER, TOP_WORDS } from "../../measures/topics/defaults.js";
import type { Table } from "../../report/presentation.js";
import { topicCells, type NamedTopics } from "./view.js";

export const topWords = ({ words }: Topic): TopicWord[] => words.slice(0, TOP_WORDS);

export function mainCounts({ topics, speeches }: TopicAnalysis): number[] {
  const counts = topics.map(() => 0);
  for (const { mainTopics } of speeches) for (const topic of mainTopics) counts[topic]++;
  return counts;
}

export function passageRows(view: NamedTopics): PassageRow[] {
  const { sentences } = view.text;
  const { topics, speeches } = view.analysis;
  return topics.flatMap(({ passages }, topic) =>
    passages.map(({ speech, first, last }) => {
      const { document, date } = sentences[first].turn;
      const text = sentences
        .slice(first, last + 1)
        .map((sentence) => sentence.text)
        .join(" ");
      return { ...topicCells(view, topic), speaker: speeches[speech].speaker, document, date, sentence: first, text };
    }),
  );
}

type PassageRow = Record<"topic" | "sentence", number> &
  Record<"name" | "speaker" | "document" | "text", string> & { date?: string };

export function topicTables(view: NamedTopics): Table[] {
  const { analysis } = view;
  const { topics, speeches, scores } = analysis;
  return [
    {
      name: "topics",
      columns: ["topic", "name", "words", "share", "speeches", "coherence", "stability", "similarity"],
      rows() {
        const counts = mainCounts(analysis);
        return topics.map((topic, at) => {
          const { share, coherence, stability, similarity } = topic;
          return {
            ...topicCells(view, at),
            words: topWords(topic)
              .map(({ spelling }) => spelling.replaceAll(" ", JOINER))
              .join(" "),
            share,
            speeches: counts[at],
            coherence,
            stability,
            similarity,
          };
        });
      },
    },
    {
      name: "topic-words",
      columns: ["topic", "name", "rank", "word", "share", "spelling"],
      rows: () =>
        topics.flatMap(({ words }, topic) =>
          words.map(({ word, share, spelling }, at) => ({
            ...topicCells(view, topic),
            rank: at + 1,
            word: view.text.untagged ? asTerm(spelling) : word,
            share,
            spelling,
          })),
        ),
    },
    {
      name: "topic-passages",
      columns: ["topic", "name", "speaker", "document", "date", "sentence", "text"],
      rows: () => passageRows(view),
    },
    {
      name: "speech-topics",
      columns: ["speaker", "document", "date", "title", "topic", "name", "share", "main"],
      rows: () =>
        speeches.flatMap(({ speaker, document, date, title, shares, mainTopics }) =>
          shares.map((share, topic) => ({
            ...{ speaker, document, date, title, ...topicCells(view, topic) },
            share: mainTopics.length > 0 ? share : undefined,
            main: mainTopics.includes(topic),
          })),
        ),
    },
    {
      name: "topic-counts",
      columns: ["topics", "error", "coherence", "stability", "similarity", "coverage", "suggested"],
      rows: () => scores.map((each) => ({ ...each })),
    },
  ];
}
