import { randomUUID } from "node:crypto";
import { realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Corpus } from "../../corpus/corpus.js";
import { narrowCorpus } from "../../corpus/selection/narrow.js";
import { isUserError, UserError, type Source } from "../../errors.js";
import { nameKey } from "../../language/words.js";
import { counted, listed, quoted } from "../../phrases.js";
import { readDates } from "../../readers/dates.js";
import { ReadingLog } from "../../readers/read-corpus.js";
import { readSpeakers } from "../../readers/study-files/speakers-file.js";
import { flagName, parseOption } from "../../sections/option.js";
import { documentsSheet, readWhole, speakersSheet } from "../inputs.js";
import { readPlan, recordChanges, SETTINGS_FILE, type StudyPlan } from "../settings-file.js";
import { OPTIONS, settingsFor, type Settings } from "../settings.js";
import { withTemporaryFile } from "../temporary-file.js";
import { stampsOf, undoable, unlessChanged, type Edit, type Stamps } from "./changes.js";
import {
  appearancesOf,
  correctDocuments,
  correctParties,
  correctSpeaker,
  mergeSpeakers,
  partiesIn,
  splitSpeaker,
  type Appearance,
  type Read,
} from "./corrections.js";
import { markSource, type MarkedSource } from "./marked-source.js";
import { overviewOf, summarizeCorpus, type Overview, type SpeakerOverview, type WordCounts } from "./overview.js";
import { addTranscript, removeTranscript, safeName, transcriptsFolder } from "./transcripts.js";
import { openUnlocked, type Unlocked } from "./unlocked.js";

/** A setting that names no file. `value` is "" where the study leaves it to the default. */
export interface ShownSetting {
  name: string;
  flag: string;
  description: string;
  isSwitch: boolean;
  usual: string;
  value: string;
}

export interface StudyState extends Overview {
  settings: ShownSetting[];
  /** The name of a speakers file that a setting names, and that hustings therefore never changes. */
  speakersFile?: string;
  /** Changes whenever the study has been read again. */
  version: string;
  /** In the answer to an edit: what it did, and the number by which to undo it. */
  saved?: { what: string; number: number };
}

interface Snapshot {
  version: string;
  stamps: Stamps;
  settings: Partial<Settings>;
  /** As read, as selected, and as compared. */
  whole?: Corpus;
  corpus?: Corpus;
  grouped?: Corpus;
  overview: Overview;
}

const isEditable = (name: string): boolean =>
  Object.hasOwn(OPTIONS, name) && !OPTIONS[name].isPath && !OPTIONS[name].isList;
const shownValue = (settings: Partial<Settings>, name: string): string =>
  String(settings[name as keyof Settings] ?? "");

function oneLine(typed: string): string {
  return typed.replace(/\s+/g, " ").trim();
}

function givenName(typed: string): string {
  if (nameKey(typed) === "") throw new UserError("A speaker's name needs a letter or a digit.");
  return oneLine(typed);
}

/**
 * Shows how a study is read, and saves a person's corrections in its files. It takes no lock, and starts each edit from
 * the files as they are then, so that runs, other editors and spreadsheets can work on the study meanwhile. Await each
 * call before the next.
 */
export class StudyEditor {
  private readonly log = new ReadingLog();
  private readonly counts: WordCounts = new Map();
  /** What each speaker who was renamed here is now called. A person may go on typing in the row before it has changed. */
  private readonly renamed = new Map<string, string>();
  private last?: { number: number; undo(): void };
  private snapshot?: Snapshot;
  private unlocked?: Unlocked;

  readonly folder: string;

  constructor(folder: string) {
    this.folder = realpathSync(folder);
  }

  private async reread(): Promise<Snapshot> {
    const { folder, log } = this;
    const own = [...this.ownFiles(), transcriptsFolder(folder)];
    // A file that changes while it is read must not pass for unchanged.
    const before = stampsOf([...own, ...(this.snapshot?.stamps.keys() ?? [])]);
    let plan: StudyPlan = { inputs: [], settings: {} };
    let read: Pick<Snapshot, "whole" | "corpus" | "grouped" | "overview">;
    try {
      plan = readPlan(folder);
      const { inputs, settings } = plan;
      const whole = await readWhole(inputs, { ...settings, skipBadFiles: true }, folder, log);
      if (whole.language !== this.snapshot?.whole?.language) this.counts.clear();
      const corpus = narrowCorpus(whole, { ...settings, groupBy: undefined });
      const grouped = settings.groupBy ? narrowCorpus(whole, settings) : corpus;
      const overview = overviewOf(folder, log, { corpus, summary: await summarizeCorpus(corpus, this.counts) });
      read = { whole, corpus, grouped, overview };
    } catch (error) {
      if (!isUserError(error)) throw error;
      read = { overview: overviewOf(folder, log, { problem: error.message }) };
    }
    const files = [...read.overview.files, ...(read.whole?.files ?? [])].flatMap(({ path }) => [path, dirname(path)]);
    const stamps = stampsOf(
      [...own, ...plan.inputs, ...files].filter((path) => path !== folder),
      before,
    );
    return (this.snapshot = { ...read, stamps, settings: plan.settings, version: randomUUID() });
  }

  private ownFiles(): string[] {
    return [speakersSheet(this.folder), documentsSheet(this.folder), join(this.folder, SETTINGS_FILE)];
  }

  private async current(): Promise<Snapshot> {
    const { snapshot } = this;
    return snapshot && isDeepStrictEqual(snapshot.stamps, stampsOf(snapshot.stamps.keys())) ? snapshot : this.reread();
  }

  private stateOf({ overview, settings, version, whole }: Snapshot): StudyState {
    const usual = settingsFor(whole ?? {}, settings.model ? { model: settings.model } : {});
    const shown = Object.entries(OPTIONS)
      .filter(([name]) => isEditable(name))
      .map(([name, { description, argument }]) => {
        const values = { usual: shownValue(usual, name), value: shownValue(settings, name) };
        return { name, flag: flagName(name), description, isSwitch: !argument, ...values };
      });
    const speakersFile = settings.speakers && basename(settings.speakers);
    return { ...overview, settings: shown, speakersFile, version };
  }

  /** The study as its files are now, with those that cannot be read set aside. */
  async state(): Promise<StudyState> {
    return this.stateOf(await this.current());
  }

  /** The corpus as a run would measure it, with the settings of that run. */
  async measured(): Promise<{ corpus: Corpus; settings: Settings }> {
    const { grouped, settings, overview } = await this.current();
    if (!grouped) throw new UserError(overview.problem);
    return { corpus: grouped, settings: settingsFor(grouped, settings) };
  }

  /** The same annotated, as a measure's step takes it. */
  async annotated(): Promise<Unlocked> {
    const { corpus, settings } = await this.measured();
    return (this.unlocked = await openUnlocked(this.folder, corpus, settings, this.unlocked));
  }

  /** Only a file of the study may be named. */
  private async withFile(path: string): Promise<Snapshot> {
    const snapshot = await this.current();
    if (snapshot.overview.files.some((file) => file.path === path)) return snapshot;
    throw new UserError(`${basename(path)} is not among the study's files.`);
  }

  async source(path: string, at: number | Source = 0): Promise<MarkedSource> {
    return markSource((await this.withFile(path)).corpus, path, at);
  }

  /** Saves an edit, and takes it back if the study could be read before and now cannot, or if `fault` finds one. */
  private async commit(
    what: string,
    write: () => void,
    fault?: (after: Overview) => string | false,
  ): Promise<StudyState> {
    const wasSound = this.snapshot?.whole !== undefined;
    const undo = undoable(this.ownFiles(), write);
    const after = await this.reread();
    const refusal = wasSound && (after.overview.problem ?? fault?.(after.overview));
    if (refusal) {
      undo();
      await this.reread();
      throw new UserError(`That was not saved. ${refusal}`);
    }
    return this.saved(what, undo, after);
  }

  private saved(what: string, undo: () => void, after: Snapshot): StudyState {
    this.last = { number: (this.last?.number ?? 0) + 1, undo };
    return { ...this.stateOf(after), saved: { what, number: this.last.number } };
  }

  /** Takes back the last edit, provided that it is the one meant. */
  async undo(number: number): Promise<StudyState> {
    if (this.last?.number !== number) throw new UserError("Another edit has been saved since, so nothing was undone.");
    this.last.undo();
    return this.state();
  }

  /** The speakers who have a row to correct. */
  private async speakers(): Promise<{ read: Read; all: SpeakerOverview[] }> {
    const { whole, overview, settings } = await this.current();
    if (settings.speakers)
      throw new UserError(`This study takes its speakers from ${basename(settings.speakers)}, which is yours to edit.`);
    if (!whole) throw new UserError(`Nothing was saved. ${overview.problem}`);
    const all = overview.speakers.filter(({ labels }) => labels.length > 0);
    return { read: { folder: this.folder, whole, log: this.log }, all };
  }

  private async speaker(name: string): Promise<{ read: Read; shown: SpeakerOverview; all: SpeakerOverview[] }> {
    const { read, all } = await this.speakers();
    const called = (sought?: string): SpeakerOverview | undefined => all.find((each) => each.name === sought);
    const shown = called(name) ?? called(this.renamed.get(name));
    if (!shown) throw new UserError(`The study has no speaker called ${name} now, so nothing was saved.`);
    return { read, shown, all };
  }

  async appearances(name: string): Promise<Appearance[]> {
    const { read, shown } = await this.speaker(name);
    return appearancesOf(read, shown.name);
  }

  async setParty(known: string, edit: Edit<string>): Promise<StudyState> {
    const { read, shown } = await this.speaker(known);
    const { name } = shown;
    const party = oneLine(unlessChanged(`The party of ${name}`, shown.party, edit));
    return this.commit(`Saved the party of ${name}.`, () => correctSpeaker(read, name, { party }));
  }

  /** Takes parties from the content of a speakers file, which is not kept. */
  async setParties(fileName: string, content: Uint8Array): Promise<StudyState> {
    const { read, all } = await this.speakers();
    const name = safeName(fileName);
    const list = await withTemporaryFile(name, content, name, readSpeakers);
    const parties = partiesIn(
      list,
      all.map((each) => each.name),
    );
    if (parties.size === 0)
      throw new UserError(
        `${name} gives no speaker a party. It needs the columns "name" and "party", with the names as they are shown here.`,
      );
    const lacking = all.flatMap((each) => (each.compared && !each.party && !parties.has(each.name) ? each.name : []));
    const rest = lacking.length > 0 ? ` It gives none for ${listed(lacking)}.` : "";
    return this.commit(`Saved the party of ${counted(parties.size, "speaker")} from ${name}.${rest}`, () =>
      correctParties(read, parties),
    );
  }

  async setCompared(known: string, compared: boolean): Promise<StudyState> {
    const { read, shown } = await this.speaker(known);
    const { name } = shown;
    return this.commit(`${name} is now ${compared ? "compared" : "context"}.`, () =>
      correctSpeaker(read, name, { compared: compared ? "yes" : "no" }),
    );
  }

  /** Giving someone another speaker's name merges the two. */
  async rename(known: string, typed: string): Promise<StudyState> {
    const { read, shown, all } = await this.speaker(known);
    const { name } = shown;
    const to = givenName(typed);
    const into = all.find((each) => each.name !== name && nameKey(each.name) === nameKey(to))?.name;
    if (into === undefined) {
      this.renamed.set(name, to);
      return this.commit(`Renamed ${name} to ${to}.`, () => correctSpeaker(read, name, { name: to }));
    }
    this.renamed.delete(name);
    return this.commit(
      `Merged ${name} into ${into}.`,
      () => mergeSpeakers(read, name, into),
      ({ speakers }) =>
        speakers.some((each) => each.name === name && each.labels.length > 0) &&
        `The files tell ${name} from ${into} by an id, a seat or a party. Give one row of speakers.csv both ids.`,
    );
  }

  /** Gives some of a speaker's appearances to another person, new or known. */
  async split(known: string, chosen: Pick<Appearance, "document" | "label">[], typed: string): Promise<StudyState> {
    const { read, shown } = await this.speaker(known);
    const { name } = shown;
    const to = givenName(typed);
    const keys = new Set(chosen.map(({ document, label }) => `${document}\0${label}`));
    const all = appearancesOf(read, name);
    const moved = all.filter(({ document, label }) => keys.has(`${document}\0${label}`));
    if (moved.length === 0) throw new UserError(`Choose the documents in which ${name} is someone else.`);
    if (moved.length === all.length) return this.rename(name, to);
    return this.commit(
      `Split ${to} from ${name}.`,
      () => splitSpeaker(read, name, moved, to),
      ({ speakers }) =>
        speakers.some((each) => each.name === name && each.words >= shown.words) &&
        `${quoted(to)} would still be read as ${name}. Give a name that differs more.`,
    );
  }

  /** An empty date leaves it to the file again. */
  async setDate(path: string, document: string, edit: Edit<string>): Promise<StudyState> {
    const { settings } = await this.withFile(path);
    const turn = this.log.turns.find(({ written }) => written.source.file === path && written.document === document);
    if (!turn) throw new UserError(`${basename(path)} has no document called ${document} now, so nothing was saved.`);
    const typed = oneLine(unlessChanged(`The date of ${document}`, turn.corrected.date ?? "", edit));
    const date =
      typed && (await readDates(new Map([[typed, { file: document }]]), settings.dateOrder)).get(typed)!.date;
    const { folder, log } = this;
    return this.commit(`Saved the date of ${document}.`, () =>
      correctDocuments({ folder, log }, [{ path, document, date }]),
    );
  }

  /** Says who speaks in a file that has no labels. */
  async setSpeakerOf(path: string, typed: string): Promise<StudyState> {
    await this.withFile(path);
    const { folder, log } = this;
    const speaker = givenName(typed);
    return this.commit(`Saved who speaks in ${basename(path)}.`, () =>
      correctDocuments({ folder, log }, [{ path, speaker }]),
    );
  }

  /** An empty value restores the default. No setting that names a file can be changed here. */
  async setSetting(name: string, edit: Edit<string>): Promise<StudyState> {
    if (!isEditable(name)) throw new UserError(`${quoted(name)} is not a setting that can be changed here.`);
    const flag = flagName(name);
    const typed = unlessChanged(`The setting ${flag}`, shownValue((await this.current()).settings, name), edit).trim();
    const value =
      typed === "" ? undefined : parseOption(OPTIONS, name, OPTIONS[name].argument ? typed : typed === "true", flag);
    return this.commit(`Saved the setting ${flag}.`, () => recordChanges(this.folder, { settings: { [name]: value } }));
  }

  /** Copies a file into the study. The study is not read again, since more files may follow. */
  add(name: string, content: Uint8Array): string {
    const path = addTranscript(this.folder, name, content);
    this.snapshot = undefined;
    return path;
  }

  /** Adds a text as a file. `speaker` is who speaks in it if it has no labels. */
  async paste(title: string, text: string, speaker: string): Promise<StudyState> {
    if (text.trim() === "") throw new UserError("There is no text to add.");
    const path = this.add(`${oneLine(title).replace(/[/\\]/g, "-") || "transcript"}.txt`, Buffer.from(text));
    return speaker.trim() === "" ? this.state() : this.setSpeakerOf(path, speaker);
  }

  async remove(path: string): Promise<StudyState> {
    const undo = removeTranscript(this.folder, path);
    return this.saved(`Moved ${basename(path)} to the study's folder "removed".`, undo, await this.reread());
  }
}
