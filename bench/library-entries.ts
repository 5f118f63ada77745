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
const corpus = await clocked("readCorpus", () => library.readCorpus(input));
await clocked("narrowCorpus, de-duplicating", () => library.narrowCorpus(corpus, { deduplicate: true }));
const text = await clocked("annotate", () => library.annotate(corpus));
await clocked("measureStyle", () => library.measureStyle(text));
const { mentioned } = await clocked("findMentions", () => library.findMentions(text));
const lexicon = await library.loadLexicon("default");
await clocked("measureDivisiveness", () => library.measureDivisiveness(text, lexicon, mentioned));
await clocked("mentionKeywords", () => library.mentionKeywords(text, mentioned));
const topics = await clocked("findTopics, no refits", () => library.findTopics(text, { refits: 0 }));
if (extent === "all") {
  await clocked("findSignatures", () => library.findSignatures(topics));
  await clocked("measureUniqueness", () => library.measureUniqueness(text, { recipe: "ngram" }));
}
console.log(JSON.stringify(seconds));
