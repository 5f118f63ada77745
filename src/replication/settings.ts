// What a replication takes from its user. `--help` loads this, so it imports nothing slow.
import { PUBLISHED_LEXICON } from "../sections/divisiveness/options.js";
import type { Settings } from "../study/settings.js";

export const ZHOU_CORPORA = ["debates", "addresses", "campaigns"] as const;
export const CORPUS_NAMES = [...ZHOU_CORPORA, "campaign2016"] as const;
export type ZhouCorpus = (typeof ZHOU_CORPORA)[number];
export type CorpusName = (typeof CORPUS_NAMES)[number];

/** The settings that the claims rest on, unless a corpus's selection sets them. A user cannot change them. */
export const FIXED_SETTINGS = {
  select: "all",
  compare: "all",
  groupBy: "speaker",
  deduplicate: false,
  against: "party",
  setting: "auto",
  keywordsParts: "adjective",
  keywordsFor: "none",
  keywordsAgainst: "rest",
} as const satisfies Partial<Settings>;

/** As the published figures were made. A flag, or one that the study remembers, overrules them. */
export const PAPER_SETTINGS = { lexicon: PUBLISHED_LEXICON, keywordsPrior: "flat", topicModel: "nmf" } as const;

export interface CorpusFlag {
  /** The folder of the corpus's study, and its flag. */
  folder: string;
  description: string;
}

export const CORPUS_FLAGS: Record<CorpusName, CorpusFlag> = {
  debates: { folder: "debates", description: "the presidential debates of 1960-2020" },
  addresses: {
    folder: "addresses",
    description: "the State of the Union addresses of 1961-2022; hustings:demo is the bundled copy",
  },
  campaigns: {
    folder: "campaigns",
    description: "the nominees' speeches of 2008-2020, of which each campaign's last month is kept",
  },
  campaign2016: {
    folder: "campaign-2016",
    description: "Clinton's and Trump's speeches and debates, April 2015 to November 2016",
  },
};
