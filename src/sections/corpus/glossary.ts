import type { Glossary } from "../../report/glossary.js";

const FILE = "The input file's name";
const GROUP = "Where text is grouped, the group";
const TURNS = "The number of turns";

export const CORPUS_GLOSSARY: Glossary = {
  columns: {
    corpus: "The study that the row comes from",
    speaker: "The speaker's name",
    party: "The speaker's party",
    document: "The document's name",
    date: "An ISO date, as precise as the source",
    year: "The calendar year",
    title: "The document's title",
    text: "What was said, in normalised typography",
    sentence: "The sentence's number in sentences.csv",
    documents: "The number of documents",
    sentences: "The number of sentences",
    words: "The number of words",
    word: "The word or phrase",
    rank: "The place, from 1 for the highest",
    words_per_sentence: "Words over sentences",
  },
  tables: {
    speakers: ["A compared speaker"],
    sentences: [
      "A compared sentence, in spoken order",
      {
        sentence: "The sentence's number, which other tables refer to",
        masked: "The sentence with names, dates and numbers as <ENT>",
        passage: "Numbers a run of one speaker's sentences in one document",
        turn: "Numbers the turns in spoken order, those of the context included",
        group: GROUP,
      },
    ],
    "speaker-documents": ["A compared speaker in one document, with every measure", { turns: TURNS, group: GROUP }],
    corpus: [
      "The whole corpus",
      {
        all_sentences: "The number of sentences, those of moderators and other context included",
        speakers: "The number of compared speakers",
        sentences_per_speaker: "Compared sentences over compared speakers",
      },
    ],
    voices: [
      "Anyone who speaks, compared or not",
      {
        compared: "Whether these words are measured, or only context",
        turns: TURNS,
        labels: "How the input names them, with semicolons between",
      },
    ],
    documents: [
      "A debate, speech or post",
      {
        file: FILE,
        speakers: "Its compared speakers, with semicolons between",
        turns: TURNS,
        compared_words: "The words that are measured",
        context_words: "The words of moderators, questioners, crowds and others who are not compared",
      },
    ],
    "left-out": [
      "A piece of the input that is not read as speech",
      {
        reason: "Why it was left out",
        file: FILE,
        place: "Its line, page, row or record; for a note within a turn, the turn's",
        detail: "Whose it was, or the speech that was kept instead",
        text: "Its first 300 characters; empty for text that was not selected",
      },
    ],
    files: [
      "A file that was read",
      {
        file: FILE,
        format: "How it was read",
        bytes: "Its size as stored",
        sha256: "The SHA-256 hash of the file as stored",
      },
    ],
  },
};
