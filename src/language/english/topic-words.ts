import { once } from "../../memoize.js";
import type { TopicWords } from "../language.js";
import { words, wordSet } from "../words.js";
import { issues } from "./issues.js";
import { countries, IMPERSONAL_PHRASES, isListedName, peopleOf } from "./proper-names.js";

/** Countries with a name of one word, and the words of the longer names that the tagger knows. */
const impersonalWords = once(() => new Set([...countries(), ...IMPERSONAL_PHRASES.flatMap(words)]));

export const topics: TopicWords = {
  stopWords: wordSet(`
  al all another any anybody anyone anything anywhere back both each either else enough every everybody everyone
  everything everywhere few first former further last latter least less little many more most mr mrs ms much neither next
  no nobody none nothing nowhere of oh ok okay one only other others own same second several some somebody someone
  something somewhere such third uh um various very well whatever whole yeah yes`),
  // "United" and "states" are halves of names. The last lines are forms of address, and the occasion itself.
  vagueWords: wordSet(`
thing lot way kind sort bit part point fact issue question problem matter number percent cent half time year day today
people person guy folk country good bad great big long tough sure true right important able different new united states
united_state america american week month night ago year_old course example case reason place word idea sense real whole
president vice senator governor secretary minister prime speaker deputy chairman opponent mr mrs ms sir madam lady
gentleman friend colleague member hon honourable honorable excellency distinguished delegate fellow
tonight evening morning afternoon answer minute debate`),
  courtesies: wordSet(`
thank thanks grateful gratitude applause welcome hello congratulate congratulation congratulations greeting bless
pleasure delighted`),
  salutations: wordSet(`
mr mrs ms madam sir president vice speaker deputy chairman secretary excellency excellencies distinguished delegates
guests members ladies gentlemen friends fellow citizens americans my dear good morning afternoon evening night`),
  issues,
  isImpersonalName: (lemma) => isListedName(lemma) || impersonalWords().has(lemma),
  termOfName: (lemma) => peopleOf(lemma) ?? lemma,
};
