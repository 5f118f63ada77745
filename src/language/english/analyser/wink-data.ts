// winkNLP's English model takes a tenth of a second to unpack, and most text can be normalised without it.
import { createRequire } from "node:module";
import { once } from "../../../memoize.js";

export const winkData = once(() => {
  const model = createRequire(import.meta.url)("wink-eng-lite-web-model");
  return { model, core: model.core() };
});

/** The id of exactly this spelling in the model's lexicon. */
export const lexemeId = (spelling: string): number | undefined => winkData().core.features.lexeme.hash[spelling];

export const isKnownWord = (word: string): boolean => lexemeId(word.toLowerCase()) !== undefined;
