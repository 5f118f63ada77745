import type { Glossary } from "../../report/glossary.js";

const RATE = { count: "The number of hits", rate: "Hits over words" };

export const DICTIONARY_GLOSSARY: Glossary = {
  columns: {
    dictionary: "The dictionary's name",
    category: "The category's name; empty for a whole dictionary",
  },
  tables: {
    "dictionary-rates": ["A speaker and a category", RATE],
    "dictionary-rates-by-year": ["A speaker's year and a category", RATE],
    "dictionary-hits": [
      "One hit of a category",
      { text: "The hit in brackets, amid its context", correct: "The reviewers' verdict, if any" },
    ],
    "dictionary-precision": [
      "A category",
      {
        count: RATE.count,
        reviewed: "The hits with a verdict",
        correct: "Those accepted",
        precision: "correct over reviewed",
      },
    ],
  },
};
