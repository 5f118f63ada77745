import { type Corpus, type Turn } from "../corpus/corpus.js";
import { UserError } from "../errors.js";
import { languageOf } from "../language/languages.js";
import { emptyExclusion, emptyExclusionFault, queryEntries } from "../language/matcher.js";
import { wordCounter } from "../language/words.js";
import type { Dictionary } from "../measures/dictionaries/dictionaries.js";
import { categoriesOf } from "../measures/dictionaries/hits.js";
import { keywordInContext, searchTurns, type TurnHit } from "../measures/dictionaries/search.js";
import { tableOfCells } from "../report/csv.js";
import type { Cell, Table } from "../report/presentation.js";
import { groupBy, sum } from "../stats/arrays.js";
import { cleanCorpus } from "../text/normalise.js";
import { readSelection } from "./selection.js";
import { parseSettings, type Settings } from "./settings.js";

export interface SearchOptions extends Partial<Settings> {
  /** Words or phrases, with `|` between them. Without it, the entries of `dictionary` are looked for. */
  query?: string;
  /** How many words to give on each side of a hit. */
  window?: number;
  /** Also search the turns that are not compared, such as moderators'. */
  everyone?: boolean;
}

export interface SearchResult {
  /** With only the turns that were searched, and their text as it is measured. */
  corpus: Corpus;
  hits: TurnHit[];
  /** `hits` has each in its context, and `counts` a row for each speaker in each document and each category. */
  tables: Table[];
  notes: string[];
}

const WINDOW = 8;

async function wanted({ query, dictionary }: SearchOptions): Promise<{ dictionaries: Dictionary[]; notes: string[] }> {
  if (query !== undefined && dictionary === undefined) {
    const entries = queryEntries(query);
    if (entries.every(({ isExclusion }) => isExclusion)) throw new UserError(`"${query}" holds no word to look for.`);
    // A hyphenated exclusion comes in two spellings, of which one may be enough.
    const empty = emptyExclusion(entries.filter(({ pattern, isExclusion }) => !isExclusion || !pattern.includes("-")));
    if (empty) throw new UserError(emptyExclusionFault(empty));
    return { dictionaries: [{ name: query, entries }], notes: [] };
  }
  const [{ loadDictionaries }, { skippedNote }] = await Promise.all([
    import("../sections/dictionaries/load.js"),
    import("../sections/shared/word-rates.js"),
  ]);
  const dictionaries = loadDictionaries(parseSettings({ dictionary }).dictionary);
  if (query !== undefined || dictionaries.length === 0)
    throw new UserError("Give either a query or --dictionary FILE.");
  return { dictionaries, notes: dictionaries.flatMap(skippedNote) };
}

const PLACE = ["document", "date", "speaker", "party", "group"];
const placeOf = (turn: Turn): Cell[] => [turn.document, turn.date, turn.speaker, turn.party, turn.group];

function* countRows(corpus: Corpus, hits: TurnHit[], dictionaries: Dictionary[]): Generator<Cell[]> {
  const countWords = wordCounter(languageOf(corpus).words);
  const keyOf = (turn: Turn): string => placeOf(turn).join("\n");
  const hitsOf = groupBy(
    groupBy(hits, ({ turn }) => turn),
    ([turn]) => keyOf(turn),
  );
  const categories = dictionaries.map(({ entries }) => categoriesOf(entries));
  for (const [key, own] of groupBy(corpus.turns, keyOf)) {
    const size = sum(own.map(({ text }) => countWords(text)));
    const found = groupBy(
      (hitsOf.get(key) ?? []).flatMap(([, some]) => some),
      ({ dictionary }) => dictionary,
    );
    for (const [at, { name }] of dictionaries.entries()) {
      const counts = groupBy(found.get(name) ?? [], ({ category }) => category);
      for (const category of categories[at].length > 0 ? categories[at] : [undefined]) {
        yield [...placeOf(own[0]), name, category, counts.get(category)?.length ?? 0, size];
      }
    }
  }
}

/** Finds words in transcripts, or in a study's, with their context. It tags nothing and writes nothing. */
export async function search(paths: string | readonly string[], options: SearchOptions): Promise<SearchResult> {
  const { query, dictionary, window = WINDOW, everyone = false, ...settings } = options;
  const { dictionaries, notes } = await wanted({ query, dictionary });
  const selected = await readSelection(paths, settings);
  const corpus = await cleanCorpus({ ...selected, turns: selected.turns.filter((turn) => everyone || turn.compared) });
  const hits = searchTurns(corpus, dictionaries);
  const tables = [
    tableOfCells("hits", [...PLACE, "dictionary", "category", "before", "hit", "after"], function* () {
      for (const hit of hits)
        yield [...placeOf(hit.turn), hit.dictionary, hit.category, ...keywordInContext(hit, window)];
    }),
    tableOfCells("counts", [...PLACE, "dictionary", "category", "count", "words"], () =>
      countRows(corpus, hits, dictionaries),
    ),
  ];
  return { corpus, hits, tables, notes: [...corpus.notes, ...notes] };
}
