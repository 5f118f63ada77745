// Usage: library-entries.ts CORPUS [all]   Prints the seconds that each main entry of the built library takes, as JSON.
import * as library from "../dist/index.js";

const seconds: Record<string, number> = {};

async function clocked<Result>(entry: string, call: () => Result | Promise<Result>): Promise<Result> {
  const began = performance.now();
  const result = await call();
  seconds[entry] = (performance.now() - began) / 1000;
  return result;
}

const [input, extent] = process.argv.slice(2);
await clocked("inspect", () => library.inspect(input));
const corpus = await clocked("readCorpus", () => library.readCorpus(input));
await clocked("narrowCorpus, de-duplicating", () => library.narrowCorpus(corpus, { deduplicate: true }));
await clocked("selectTurns", () => library.selectTurns(corpus, "year=1900..2100", corpus.turns));
const text = await clocked("annotate", () => library.annotate(corpus));
await clocked("measureStyle", () => library.measureStyle(text));
const { mentioned } = await clocked("findMentions", () => library.findMentions(text));
const lexicon = await library.loadLexicon("default");
await clocked("measureDivisiveness", () => library.measureDivisiveness(text, lexicon, mentioned));
await clocked("mentionKeywords", () => library.mentionKeywords(text, mentioned));
const [first, second] = text.bySpeaker.values();
await clocked("compareGroups", () => library.compareGroups(first, second));
const topics = await clocked("findTopics, no refits", () => library.findTopics(text, { refits: 0 }));
if (extent === "all") {
  await clocked("findSignatures", () => library.findSignatures(topics));
  const { scores } = await clocked("measureUniqueness", () => library.measureUniqueness(text, { recipe: "ngram" }));
  await clocked("uniquenessByMention", () => library.uniquenessByMention(text.sentences, { mentioned }, scores));
  await clocked("agreement", () => library.agreement(text, scores, scores));
}
console.log(JSON.stringify(seconds));
