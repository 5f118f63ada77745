import { basename } from "node:path";
import { isUserError, UserError } from "../../errors.js";
import { isUnder, type LexiconEntry } from "../../language/matcher.js";
import { canMatch } from "../../language/patterns.js";
import { findHits, hitAt, topWords, type WordCount } from "../../measures/dictionaries/hits.js";
import { quoted } from "../../phrases.js";
import { readEntries, readLexicon } from "../../readers/study-files/lexicon.js";
import { contextOf } from "../../report/in-context.js";
import { nameOfFile } from "../../sections/dictionaries/options.js";
import { BUNDLED_FILE } from "../../sections/divisiveness/lexicon.js";
import { BUNDLED_LEXICON, PUBLISHED_LEXICON } from "../../sections/divisiveness/options.js";
import { range } from "../../stats/arrays.js";
import { writeAtomically } from "../../work/files.js";
import { readPlan, recordChanges } from "../settings-file.js";
import { DICTIONARIES, undoable } from "./changes.js";
import type { StudyEditor } from "./editor.js";
import { Sheet } from "./sheet.js";
import { freePath, isInside, placeIn, safeName } from "./transcripts.js";

/** Stands for the lexicon of divisive words among the names of a study's dictionaries, none of which is empty. */
const LEXICON = "";

/** `word` is as it is typed, with "!" before an exclusion. */
export interface ShownEntry {
  word: string;
  category: string;
}

export interface ShownDictionary {
  /** Empty for a dictionary that is yet to be made. */
  entries: ShownEntry[];
}

export interface ShownHits {
  total: number;
  words: WordCount[];
  /** Spread evenly through the corpus. */
  sample: { speaker: string; document: string; context: [string, string, string] }[];
  language?: string;
}

const SAMPLE = 40;
const TOP_WORDS = 15;
const COLUMNS = {
  word: ["word", "words", "term", "terms", "phrase", "phrases", "pattern", "patterns"],
  category: ["category", "categories"],
};

const shownEntry = ({ pattern, category = "", isExclusion }: LexiconEntry): ShownEntry => ({
  word: `${isExclusion ? "!" : ""}${pattern}`,
  category,
});

const plain = (text: string): string => text.replace(/^!\s*/, "!").toLowerCase();
const isSame = (a: ShownEntry, b: ShownEntry): boolean =>
  plain(a.word) === plain(b.word) && plain(a.category) === plain(b.category);

function saveIfSound(file: string, write: () => void): void {
  const undo = undoable([file], write);
  try {
    readEntries(file);
  } catch (error) {
    undo();
    throw isUserError(error)
      ? new UserError(`That was not saved. ${error.message.replace(file, basename(file))}`)
      : error;
  }
}

/** Edits a study's dictionaries. One that is kept elsewhere, or is not a table with a row for each entry, is never changed: it is first copied to `dictionaries/` as such a table. */
export class DictionaryEditor {
  constructor(private readonly editor: StudyEditor) {}

  names(): string[] {
    return [...this.named().keys()];
  }

  private named(): Map<string, string> {
    return new Map(Object.entries(readPlan(this.editor.folder).settings.dictionary ?? {}));
  }

  /** The bundled lexicon is English, so a study in another language starts its own from nothing. */
  private async fileOf(name: string): Promise<string | undefined> {
    if (name !== LEXICON) return this.named().get(name);
    const { corpus, settings } = await this.editor.measured();
    const lexicon = settings.lexicon.toLowerCase();
    if (lexicon === PUBLISHED_LEXICON)
      throw new UserError(`The published lexicon, ${PUBLISHED_LEXICON}, is not edited here.`);
    return lexicon !== BUNDLED_LEXICON ? settings.lexicon : corpus.language ? undefined : BUNDLED_FILE;
  }

  private record(name: string, file: string | undefined): void {
    const files = this.named();
    if (file === undefined) files.delete(name);
    else files.set(name, file);
    const dictionary = files.size > 0 ? Object.fromEntries(files) : undefined;
    recordChanges(this.editor.folder, { settings: name === LEXICON ? { lexicon: file } : { dictionary } });
  }

  private newFile(name: string): string {
    return freePath(placeIn(this.editor.folder, DICTIONARIES, safeName(name)));
  }

  async show(name: string): Promise<ShownDictionary> {
    const file = await this.fileOf(name);
    return { entries: file ? readLexicon(file).map(shownEntry) : [] };
  }

  /** The hits of a dictionary, or what they would be for one entry, whether or not it has been added. */
  async hits(name: string, entry?: ShownEntry | null): Promise<ShownHits> {
    const { text } = await this.editor.annotated();
    const file = await this.fileOf(name);
    let entries = file ? readEntries(file).entries : [];
    if (entry) {
      const pattern = entry.word.replace(/^!\s*/, "");
      const holds = ({ category, isExclusion }: LexiconEntry): boolean =>
        Boolean(isExclusion) && pattern === entry.word && (!category || isUnder(entry.category || undefined, category));
      const exclusions = entries.filter(holds).map((each) => ({ ...each, category: undefined }));
      entries = canMatch(pattern) ? [{ pattern }, ...exclusions] : [];
    }
    const { all } = findHits(text, entries);
    const total = all.sentences.length;
    const size = Math.min(SAMPLE, total);
    const sample = range(size).map((place) => {
      const hit = hitAt(all, Math.floor((place * total) / size));
      const { speaker, document } = text.sentences[hit.sentence].turn;
      return { speaker, document, context: contextOf(text, hit) };
    });
    const words = topWords(Array.from(all.words, (word) => all.spellings[word])).slice(0, TOP_WORDS);
    return { total, words, sample, language: text.language };
  }

  private async change(name: string, edit: (sheet: Sheet<keyof typeof COLUMNS>) => void): Promise<ShownDictionary> {
    const kept = await this.fileOf(name);
    const entries = kept ? readLexicon(kept).map(shownEntry) : [];
    const isOurs = (file: string): boolean =>
      file.endsWith(".csv") &&
      isInside(this.editor.folder, file) &&
      new Sheet(file, COLUMNS).rows.length === entries.length;
    const file = kept && isOurs(kept) ? kept : this.newFile(`${name || "divisive words"}.csv`);
    const sheet = new Sheet(file, COLUMNS);
    if (file !== kept) for (const entry of entries) sheet.add(entry);
    edit(sheet);
    if (sheet.rows.length === 0) return this.drop(name);
    saveIfSound(file, () => sheet.save());
    if (file !== kept) this.record(name, file);
    return this.show(name);
  }

  /** The first entry of a new name makes that dictionary. */
  async add(name: string, typed: ShownEntry): Promise<ShownDictionary> {
    const entry = { word: typed.word.trim(), category: typed.category.trim() };
    if (!canMatch(entry.word.replace(/^!/, ""))) throw new UserError(`${quoted(entry.word)} is not a word or phrase.`);
    if ((await this.show(name)).entries.some((each) => isSame(each, entry))) return this.show(name);
    return this.change(name, (sheet) => sheet.add(entry));
  }

  async remove(name: string, entry: ShownEntry): Promise<ShownDictionary> {
    return this.change(name, (sheet) => {
      for (const row of sheet.rows)
        if (isSame({ word: sheet.get(row, "word"), category: sheet.get(row, "category") }, entry)) sheet.remove(row);
    });
  }

  /** Stops counting a dictionary, or goes back to the bundled lexicon. The file stays. */
  async drop(name: string): Promise<ShownDictionary> {
    this.record(name, undefined);
    return this.show(name);
  }

  /** Copies a dictionary in any format into the study, and returns the name under which it is counted. */
  addFile(fileName: string, content: Uint8Array): string {
    const file = this.newFile(fileName);
    saveIfSound(file, () => writeAtomically(file, content));
    const name = freePath(nameOfFile(file), (each) => !this.named().has(each));
    this.record(name, file);
    return name;
  }
}
