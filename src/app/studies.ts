import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { UserError } from "../errors.js";
import { lastChange } from "../study/editing/changes.js";
import { createStudy, freePath, safeName } from "../study/editing/transcripts.js";
import { isStudy, requireStudy } from "../study/folder.js";
import { DEMO_INPUT, type StudyPlan } from "../study/settings-file.js";

export interface ListedStudy {
  name: string;
  changedAt: number;
}

/** Twelve addresses by three presidents, which the language model measures in about a minute. */
const DEMO: StudyPlan = { inputs: [DEMO_INPUT], settings: { select: "year=2005..2008|2013..2020", topics: 5 } };

/** The only studies that the app touches: the one that it was given, and those in the folder where it makes them. */
export class Studies {
  readonly home: string;
  readonly given?: { name: string; folder: string };

  constructor(home: string, given?: string) {
    this.home = resolve(home);
    if (given === undefined) return;
    requireStudy(given);
    const folder = realpathSync(given);
    const isFree = (place: string): boolean => !existsSync(place) || realpathSync(place) === folder;
    this.given = { name: basename(freePath(join(this.home, basename(folder)), isFree)), folder };
  }

  /** A request names a study, and never gives a path. */
  private folders(): Map<string, string> {
    const entries = existsSync(this.home) ? readdirSync(this.home, { withFileTypes: true }) : [];
    const made = entries.filter((entry) => entry.isDirectory() && isStudy(join(this.home, entry.name)));
    const folders = new Map(made.map(({ name }) => [name, realpathSync(join(this.home, name))]));
    return this.given ? folders.set(this.given.name, this.given.folder) : folders;
  }

  list(): ListedStudy[] {
    const listed = [...this.folders()].map(([name, folder]) => ({ name, changedAt: lastChange(folder) }));
    return listed.sort((a, b) => b.changedAt - a.changedAt);
  }

  folderOf(name: string): string {
    const folder = this.folders().get(name);
    if (folder === undefined) throw new UserError(`There is no study called ${name} in ${this.home}.`);
    return folder;
  }

  /** Returns the new study's name, which is numbered if `wanted` is taken. */
  create(wanted: string, isDemo: boolean): string {
    const isFree = (place: string): boolean => !existsSync(place) && basename(place) !== this.given?.name;
    const folder = freePath(join(this.home, safeName(wanted)), isFree);
    createStudy(folder, isDemo ? DEMO : undefined);
    return basename(folder);
  }
}
