export { buildCorpus } from "../corpus/build.js";
export type { Corpus, InputFile, ListedSpeaker, RawTurn, Speaker, Turn } from "../corpus/corpus.js";
export type { Setting } from "../language/mention-finder.js";
export { narrowCorpus, type Narrowing } from "../corpus/selection/narrow.js";
export type { Omission, Reason } from "../corpus/omissions.js";
export type { Person, Pronoun, Title } from "../language/person.js";
export type { RosterPerson } from "../polity/polity.js";
export { selectTurns } from "../corpus/selection/conditions.js";
export type { Fetched, FetchOptions } from "../readers/presidency/fetch.js";
export { readCorpus, type ReadOptions } from "../readers/read-corpus.js";
export { writeConvoKit } from "../study/convokit-export.js";
export { writeTermMatrix } from "../study/matrix-export.js";
export type { Inspection } from "../study/inspect.js";
export { annotate } from "../text/annotate.js";
export { type AnnotatedCorpus, type Sentence } from "../text/sentence.js";
export { MASK, type Token } from "../language/analyser.js";
export type { DocumentSummary, Piece, SpeakerSummary, Summary } from "../text/summary.js";
export { words } from "../language/words.js";

// These two load a dictionary and an HTML parser, which other users of the library should not wait for.
export const inspect: typeof import("../study/inspect.js").inspect = async (...parameters) =>
  (await import("../study/inspect.js")).inspect(...parameters);
export const fetchTranscripts: typeof import("../readers/presidency/fetch.js").fetchTranscripts = async (options) =>
  (await import("../readers/presidency/fetch.js")).fetchTranscripts(options);
