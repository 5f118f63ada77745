// The papers' corpora, and how each is chosen from the text that a user brings.
import type { Corpus } from "../corpus/corpus.js";
import { ELECTIONS } from "../corpus/roster.js";
import { UserError } from "../errors.js";
import { PUBLISHED_LEXICON } from "../study/options/wording.js";
import type { Settings } from "../study/settings.js";
import type { MeasureName } from "../study/step.js";

export const ZHOU_CORPORA = ["debates", "addresses", "campaigns"] as const;
export const CORPUS_NAMES = [...ZHOU_CORPORA, "campaign2016"] as const;
export type ZhouCorpus = (typeof ZHOU_CORPORA)[number];
export type CorpusName = (typeof CORPUS_NAMES)[number];

export const TRUMP = "Donald Trump";
export const BIDEN = "Joe Biden";
export const CLINTON = "Hillary Clinton";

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
export const PAPER_SETTINGS = { lexicon: PUBLISHED_LEXICON, keywordsPrior: "flat" } as const;

interface PaperCorpus {
  /** Its study's folder, and its flag. */
  folder: string;
  description: string;
  measures: MeasureName[];
  selection(whole: Corpus): Partial<Settings>;
}

const ZHOU_MEASURES: MeasureName[] = ["style", "mentions", "divisiveness", "keywords", "uniqueness"];
const MAJOR_PARTIES = "party=Democratic|Republican";

/** What the corpus calls someone on the roster. */
export const nameIn = ({ speakers }: Pick<Corpus, "speakers">, person: string): string | undefined =>
  speakers.find(({ name, roster }) => (roster?.name ?? name) === person)?.name;

/** A range that holds no text is an error in a condition, so only those that do are named. */
function lastMonths({ turns }: Corpus): string {
  const months = ELECTIONS.filter(({ date }) => date >= "2008" && date < "2021")
    .map(({ date }) => [date.replace("-11-", "-10-"), date])
    .filter(([from, to]) => turns.some(({ date = "" }) => date >= from && date <= to));
  if (months.length === 0) throw new UserError("No speech is dated in the month before an election of 2008 to 2020.");
  return `date=${months.map((month) => month.join("..")).join("|")}`;
}

/** Eisenhower's last message is dated 1961 too. */
function sinceKennedy(whole: Corpus): string {
  const eisenhower = nameIn(whole, "Dwight D. Eisenhower");
  return `year=1961..2022${eisenhower ? `; speaker!=${eisenhower}` : ""}`;
}

export const CORPORA: Record<CorpusName, PaperCorpus> = {
  debates: {
    folder: "debates",
    description: "the presidential debates of 1960-2020",
    measures: ZHOU_MEASURES,
    selection: () => ({ select: "year=1960..2020", compare: MAJOR_PARTIES, setting: "debate" }),
  },
  addresses: {
    folder: "addresses",
    description: "the State of the Union addresses of 1961-2022; hustings:demo is the bundled copy",
    measures: ZHOU_MEASURES,
    selection: (whole) => ({ select: sinceKennedy(whole), setting: "address" }),
  },
  campaigns: {
    folder: "campaigns",
    description: "the nominees' speeches of 2008-2020, of which each campaign's last month is kept",
    measures: ZHOU_MEASURES,
    selection: (whole) => ({
      select: lastMonths(whole),
      deduplicate: true,
      compare: MAJOR_PARTIES,
      setting: "campaign",
    }),
  },
  campaign2016: {
    folder: "campaign-2016",
    description: "Clinton's and Trump's speeches and debates, April 2015 to November 2016",
    measures: ["topics", "signatures"],
    selection: (whole) => ({
      select: "date=2015-04..2016-11",
      compare: `speaker=${[CLINTON, TRUMP].map((person) => nameIn(whole, person) ?? person).join("|")}`,
    }),
  },
};
