import type { Glossary } from "../../report/glossary.js";
import { CORRELATIONS } from "../shared/glossary.js";

const grade = (formula: string): string => `The ${formula} readability score, as a US school grade`;

export const STYLE_GLOSSARY: Glossary = {
  columns: {
    flesch_kincaid: grade("Flesch-Kincaid"),
    gunning_fog: grade("Gunning fog"),
    smog: grade("SMOG"),
    coleman_liau: grade("Coleman-Liau"),
    reading_ease: "Outside English, the language's own fit of Flesch's reading ease; higher is easier",
    letters: "The number of letters",
    syllables: "The number of syllables",
    polysyllables: "The number of words of three syllables or more",
  },
  tables: {
    style: ["A speaker", { median_sentence: "The median number of words in a sentence" }],
    "style-correlations": ["A measure of style against uniqueness", CORRELATIONS],
  },
};
