// Studies of the real corpora, with every measure that has a value for any part of the text.
import { join } from "node:path";
import { analyze } from "../dist/index.js";
import { MEASURES } from "../dist/sections/registry.js";
import { data, scratch } from "./harness.js";

export const CORPORA = {
  debates: ["debates/raw"],
  campaigns: ["campaign/campaign-2008-2020.jsonl.gz"],
  primaries: ["primaries/2016-republican", "primaries/2020-democratic"],
  nations: ["united-nations/general-debate.jsonl.gz"],
  commons: ["commons"],
  bundestag: ["languages/german-bundestag.jsonl.gz"],
  tweets: ["campaign/tweets-2016.csv"],
};

export type CorpusName = keyof typeof CORPORA;

export const folderOf = (name: CorpusName): string => join(scratch, `coverage-${name}`);

export const studyOf = (name: CorpusName): ReturnType<typeof analyze> =>
  analyze(CORPORA[name].map(data), {
    out: folderOf(name),
    only: MEASURES.filter((each) => !["keywords", "signatures"].includes(each)),
    recipe: "ngram",
    dictionary: { moral: data("formats/moral_foundations_dictionary.dic") },
  });
