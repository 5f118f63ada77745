// The development sample for attack and praise, which tests/fixtures/mention-labels/README.md describes.
import { readCorpus } from "../src/readers/read-corpus.js";
import { annotate } from "../src/text/annotate.js";
import type { AnnotatedCorpus } from "../src/text/sentence.js";
import { data } from "./outside-data.js";
import { debatesIn, fixture, labelsIn, SAMPLES, type TargetLabel } from "./target-labels.js";

/** None of these documents is in the samples that stances are scored on. A run is five successive sentences that mention someone. */
export const STANCE_SOURCES = {
  debate: {
    runs: 45,
    files:
      "1960-10-07 1976-10-22 1984-10-07 1988-10-13 1992-10-19 1996-10-06 2000-10-11 2004-09-30 2008-09-26 2012-10-22"
        .split(" ")
        .map((name) => `debates/raw/${name}.txt`),
  },
  primary: {
    runs: 90,
    files: SAMPLES["primary-3"].files,
  },
  "running-mates": { runs: 20, files: debatesIn("vice-presidential", "10_4_16_v") },
  legislature: { runs: 65, files: ["commons/debates2009-10-26b.xml"], speakers: fixture("commons-parties") },
};

export async function readStanceSource(name: keyof typeof STANCE_SOURCES): Promise<AnnotatedCorpus> {
  const source = STANCE_SOURCES[name];
  return annotate(await readCorpus(source.files.map(data), "speakers" in source ? { speakers: source.speakers } : {}));
}

export const readStanceLabels = (name: string, text: AnnotatedCorpus): TargetLabel[] =>
  labelsIn(`stances-${name}`, text);
