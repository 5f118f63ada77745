import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Corpus } from "../corpus/corpus.js";
import { packageFile } from "../package.js";
import { readCorpus, type ReadingLog, type ReadOptions } from "../readers/read-corpus.js";
import { checksumOf, isAsPrefilled, PREFILLED_COLUMNS } from "../readers/study-files/speakers-file.js";
import { BYTE_ORDER_MARK, toCsv } from "../report/csv.js";
import { groupBy, singleOut } from "../stats/arrays.js";
import { writeAtomically } from "../work/files.js";
import { DEMO_INPUT } from "./settings-file.js";
import { OPTIONS, type Settings } from "./settings.js";

/**
 * What to read and how, as a study's settings say: with its corrections to documents, and its own speakers file unless
 * another is named.
 */
export function readingPlan(
  inputs: readonly string[],
  settings: Partial<Settings>,
  folder?: string,
): { paths: string[]; options: ReadOptions } {
  const { dateOrder, columns, namePattern, skipBadFiles, language, anyLanguage } = settings;
  const paths = inputs.map((input) => (input === DEMO_INPUT ? packageFile("dist/demo.jsonl.gz") : input));
  const own = folder && existsSync(speakersSheet(folder)) ? speakersSheet(folder) : undefined;
  const studyFiles = Object.entries(OPTIONS).flatMap(([name, { isPath }]) => {
    const value = settings[name as keyof Settings];
    const values: unknown[] = typeof value === "object" ? Object.values(value) : [value];
    return values.flatMap((each) => (typeof each === "string" && isPath?.(each, existsSync(each)) ? each : []));
  });
  const options = {
    speakers: settings.speakers ?? own,
    documents: folder && existsSync(documentsSheet(folder)) ? documentsSheet(folder) : undefined,
    studyFiles,
    dateOrder,
    columns,
    namePattern,
    skipBadFiles,
    language,
    anyLanguage,
  };
  return { paths, options };
}

/** Reads a study's inputs. Nothing is selected yet. */
export function readWhole(
  inputs: readonly string[],
  settings: Partial<Settings>,
  folder?: string,
  log?: ReadingLog,
): Promise<Corpus> {
  const { paths, options } = readingPlan(inputs, settings, folder);
  return readCorpus(paths, { ...options, log });
}

export const speakersSheet = (folder: string): string => join(folder, "speakers.csv");
export const documentsSheet = (folder: string): string => join(folder, "documents.csv");

/** The rows of a speakers file that says what was worked out. */
export function prefilledRows({ turns, speakers, others, labels }: Corpus): Record<string, string | undefined>[] {
  const people = new Map([...others, ...speakers].map((person) => [person.name, person]));
  const users = groupBy([...labels.values()].flat(), (label) => label);
  const rows = [...groupBy(turns, (turn) => turn.speaker)]
    .filter(([name]) => labels.has(name))
    .map(([name, own]) => {
      const { roster, pronoun } = people.get(name) ?? {};
      // The roster reads "BUSH" and "THE PRESIDENT" by date, which an alias would overrule.
      const aliases = roster ? [roster.name] : labels.get(name)!.filter((label) => users.get(label)!.length === 1);
      const compared = singleOut([...new Set(own.map((turn) => turn.compared))]);
      const row = {
        name,
        aliases: aliases.length === 1 && aliases[0].includes(",") ? `${aliases[0]};` : aliases.join("; "),
        party: singleOut([...new Set(own.map((turn) => turn.party))]),
        pronoun,
        compared: compared === undefined ? "" : compared ? "yes" : "no",
      };
      return { ...row, prefilled: checksumOf(Object.entries(row)) };
    });
  return rows.sort((a, b) => Number(a.compared === "no") - Number(b.compared === "no"));
}

/** Gives a study its speakers file, and keeps it up to date until the user changes it. */
export function prefillSpeakers(folder: string, corpus: Corpus): void {
  const file = speakersSheet(folder);
  const sheet = BYTE_ORDER_MARK + toCsv({ columns: PREFILLED_COLUMNS, rows: () => prefilledRows(corpus) });
  if (!existsSync(file) || (readFileSync(file, "utf8") !== sheet && isAsPrefilled(file))) writeAtomically(file, sheet);
}
