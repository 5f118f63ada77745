// What the section says of readability, which depends on the language.
import type { Language } from "../../language/language.js";
import { formulasOf, type AnyFormula, type FormulaName } from "../../measures/style/readability.js";

export const GRADES: Record<FormulaName, { name: string; label: string }> = {
  fleschKincaid: { name: "flesch_kincaid", label: "Flesch-Kincaid" },
  gunningFog: { name: "gunning_fog", label: "Gunning fog" },
  smog: { name: "smog", label: "SMOG" },
  colemanLiau: { name: "coleman_liau", label: "Coleman-Liau" },
  readingEase: { name: "reading_ease", label: "Reading ease" },
};

export interface Readability {
  /** The first has a figure. */
  scores: { key: FormulaName; formula: AnyFormula; name: string; label: string }[];
  unit: string;
  figure: { axis: string; easier: string };
  introduction: string;
  method: string;
  notes: string[];
}

const OPENING = "How much each speaker says, how long their sentences are";
const CAUTION =
  "In speech a transcriber decides where a sentence ends, so a difference between documents may be the transcribers'. " +
  "None of this measures the quality of an argument.";
const LENGTH = "Sentence length is a speaker's words over their sentences";
const FROM_COUNTS = "from each speaker's summed counts, with intervals by the delta method.";

const IN_ENGLISH: Omit<Readability, "scores"> = {
  unit: "US school grades",
  figure: { axis: "Flesch-Kincaid grade", easier: "A lower grade" },
  introduction:
    `${OPENING}, and four readability formulas, each a US school grade worked out from the lengths of sentences and ` +
    `words. The formulas were made for written English. ${CAUTION}`,
  method:
    `${LENGTH}; a contraction or a hyphenated word is one word. The Flesch-Kincaid, Gunning fog, SMOG and ` +
    `Coleman-Liau grades come ${FROM_COUNTS}`,
  notes: [],
};

export function describeReadability(language: Language): Readability {
  const { code, name, readingEase: ease } = language;
  const scores = formulasOf(language).map(([key, formula]) => ({ key, formula, ...GRADES[key] }));
  if (code === "en") return { scores, ...IN_ENGLISH };
  const easeMethod = ease
    ? ` Reading ease (${ease.name}) is ${ease.base} − ${ease.sentenceWeight} × words a sentence − ${ease.wordWeight} × ` +
      `syllables a word, with syllables counted from the spelling. It comes ${FROM_COUNTS}`
    : "";
  return {
    scores,
    unit: "points of reading ease",
    figure: { axis: `Reading ease (${ease?.name})`, easier: "A higher score" },
    introduction: `${OPENING}${ease ? `, and the ${ease.name} formula of reading ease, which was made for written ${name}` : ""}. ${CAUTION}`,
    method: `${LENGTH}; a hyphenated word is one word.${easeMethod}`,
    notes: ease ? [] : [`Readability is empty, since hustings has no published formula for ${name}.`],
  };
}
