import { Option, type Command } from "commander";
import { CORPUS_OPTIONS } from "../sections/corpus/options.js";
import { flagName, type Options } from "../sections/option.js";
import type { StudyOptions } from "../study/open.js";
import { RUNNER_OPTIONS } from "../study/runner-options.js";
import { OPTIONS } from "../study/settings.js";

export interface StudyFlags extends Omit<StudyOptions, "progress" | "onNotes"> {
  quiet?: boolean;
}

/** What `--help` shows of a command that makes a study, unless the command names others. */
const COMMON_SETTINGS = [
  "speakers",
  "select",
  "compare",
  "groupBy",
  "skipBadFiles",
  "recipe",
  "lexicon",
  "dictionary",
  "topics",
];

/** Adds a flag for each setting. None has a default here: an absent flag leaves the study's own value. */
export function addFlags(command: Command, options: Options): Command {
  for (const [name, { argument, description, default: usual, isList }] of Object.entries(options)) {
    const flag = `--${flagName(name)}${argument ? ` <${argument}>` : ""}`;
    const option = new Option(
      flag,
      argument && usual !== undefined ? `${description} (default: ${usual})` : description,
    );
    command.addOption(isList ? option.argParser((value, earlier: string[] = []) => [...earlier, value]) : option);
    if (!argument) command.addOption(new Option(`--no-${flagName(name)}`).hideHelp());
  }
  return command;
}

export const addCorpusFlags = (command: Command): Command => addFlags(command, CORPUS_OPTIONS);

/** `--help` lists the command's own flags and the `shown` settings. `--help-all` lists every flag. */
export function addStudyFlags(command: Command, options = OPTIONS, shown = COMMON_SETTINGS): Command {
  const all = { ...options, ...RUNNER_OPTIONS };
  addFlags(command, all).option("-q, --quiet", "show no progress");
  const rare = Object.keys(all).filter((name) => !shown.includes(name));
  const hidden = command.options.filter((option) => !option.negate && rare.includes(option.attributeName()));
  for (const option of hidden) option.hideHelp();
  return command.option("--help-all", `also show the other ${hidden.length} flags`).on("option:help-all", () => {
    for (const option of hidden) option.hideHelp(false);
    command.help();
  });
}

/** Notes are shown even with `--quiet`, since they may be the only sign of a misread file. */
export async function studyOptions<Flags extends StudyFlags>({
  quiet,
  ...flags
}: Flags): Promise<Omit<Flags, "quiet"> & StudyOptions> {
  const { printNotes } = await import("./terminal.js");
  const progress = quiet ? undefined : (await import("./progress.js")).terminalProgress;
  return { ...flags, progress, onNotes: printNotes };
}
