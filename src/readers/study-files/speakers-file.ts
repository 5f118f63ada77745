import { isMap, isScalar, isSeq, LineCounter, parseDocument, type Node } from "yaml";
import type { ListedSpeaker } from "../../corpus/corpus.js";
import { shortId } from "../../corpus/identity/namesakes.js";
import { parseDated } from "../../dates.js";
import { errorAt, type Source } from "../../errors.js";
import { isBystander } from "../../language/names.js";
import type { Pronoun, Title } from "../../language/person.js";
import { nameKey } from "../../language/words.js";
import { groupBy } from "../../stats/arrays.js";
import { sha256 } from "../../work/hash.js";
import { filled, ID_NAMES, placeOf, plainId, refuseRepeats, parseYesNo, unguarded } from "../cells.js";
import { readCsv } from "../csv.js";
import { readTextFile } from "../text-file.js";

export const SPEAKER_COLUMNS = {
  name: ["name", "speaker", "full name", "speaker name"],
  aliases: ["aliases", "alias"],
  titles: ["titles", "title"],
  party: ["party"],
  pronoun: ["pronoun", "pronouns"],
  opponents: ["opponents", "opponent"],
  compared: ["compared", "compare"],
  prefilled: ["prefilled"],
};

/** The columns of the file that a study fills in. The last is a checksum of the row, which shows when it was edited. */
export const PREFILLED_COLUMNS = Object.keys(SPEAKER_COLUMNS);

/** Kept among the further columns too, for grouping. */
const ID_COLUMNS = [...ID_NAMES, "id", "ids"];

const PRONOUNS: readonly Pronoun[] = ["he", "she", "they"];

/** One person's fields, with the keys in lower case. Only YAML has lists. */
interface SpeakerRecord {
  fields: [key: string, value: string | string[]][];
  source: Source;
}

/** A spreadsheet may drop the apostrophe that guards a formula, so that plays no part. */
export function checksumOf(fields: [key: string, value?: string | string[]][]): string {
  const cells = fields.flatMap(([key, value]) =>
    value && key !== "prefilled" ? `${key}=${String(value).replace(/^'/, "").trim()}` : [],
  );
  return `x${sha256(cells.sort().join("\n")).slice(0, 8)}`;
}

const isUnedited = ({ fields }: SpeakerRecord): boolean =>
  fields.some(([key, value]) => key === "prefilled" && value === checksumOf(fields));

/** Whether a file holds nothing of the user's. */
export function isAsPrefilled(file: string): boolean {
  const entries = csvEntries(file);
  return entries.every((entry) => isUnedited(entry) && entry.fields.length === PREFILLED_COLUMNS.length);
}

function csvEntries(file: string): SpeakerRecord[] {
  const matches = (names: string[]): boolean => placeOf(names, SPEAKER_COLUMNS.name) >= 0;
  const { columns, rows } = readCsv(file, { matches, description: `the column "name"` });
  refuseRepeats(file, columns);
  return rows.map(({ line, cells }) => ({
    fields: columns.map((key, at) => [key, cells[at]]),
    source: { file, line },
  }));
}

/** A list of people, or a map from each name to its fields; either may stand under "speakers". */
function yamlEntries(file: string): SpeakerRecord[] {
  const lineCounter = new LineCounter();
  const document = parseDocument(readTextFile(file), { lineCounter, prettyErrors: false, schema: "failsafe" });
  const sourceAt = (offset = 0): Source => ({ file, line: lineCounter.linePos(offset).line });
  const [fault] = document.errors;
  if (fault) throw errorAt(sourceAt(fault.pos[0]), `${fault.message}.`);

  const entry = (node: Node | null, start: Node, named: SpeakerRecord["fields"]): SpeakerRecord => {
    const source = sourceAt(start.range?.[0]);
    const value: unknown = node?.toJS(document) || {};
    if (typeof value === "string" && named.length === 0) return { fields: [["name", value]], source };
    if (typeof value !== "object" || Array.isArray(value))
      throw errorAt(source, `expected fields such as "party: Labour".`);
    const fields = Object.entries(value!).map(([key, field]): SpeakerRecord["fields"][number] => {
      if ([field].flat().every((item) => typeof item === "string")) return [key.trim().toLowerCase(), field];
      throw errorAt(source, `"${key}" must be text, or a list of texts.`);
    });
    return { fields: [...named, ...fields], source };
  };
  const top = document.contents;
  const people = (isMap(top) && top.items.find(({ key }) => /^speakers$/i.test(String(key)))?.value) || top;
  if (isSeq<Node>(people)) return people.items.map((node) => entry(node, node, []));
  if (isMap<Node, Node>(people)) {
    return people.items.map(({ key, value }) => entry(value, key, [["name", isScalar(key) ? String(key) : ""]]));
  }
  throw errorAt({ file, line: 1 }, `expected a list of people, each starting "- name:".`);
}

/** Semicolons part the items of a cell. Commas do where there is no semicolon. */
export function items(value: string | string[]): string[] {
  const parts = Array.isArray(value) ? value : value.split(/[;|\n]/.test(value) ? /[;|\n]/ : ",");
  return parts.flatMap((part) => filled(part.trim().replace(/\s+/g, " ")) ?? []);
}

function parseTitle(written: string, source: Source): Title {
  const dated = parseDated(written);
  if (!dated) {
    throw errorAt(
      source,
      `cannot read the dates in "${written}". Write it like "Prime Minister (2019-07-24 to 2022)".`,
    );
  }
  const { words, ...period } = dated;
  return { title: words, ...period };
}

function toSpeaker({ fields, source }: SpeakerRecord): ListedSpeaker {
  const keys = fields.map(([key]) => key);
  const list = (field: keyof typeof SPEAKER_COLUMNS): string[] =>
    items(fields[placeOf(keys, SPEAKER_COLUMNS[field])]?.[1] ?? []);
  const textAt = (place: number): string => [fields[place]?.[1] ?? []].flat().join("; ").trim();
  const one = (field: keyof typeof SPEAKER_COLUMNS): string | undefined =>
    filled(textAt(placeOf(keys, SPEAKER_COLUMNS[field])));

  const name = unguarded((one("name") ?? "").replace(/\s+/g, " "));
  if (!name) throw errorAt(source, "has no name.");
  const said = one("pronoun");
  const stated = one("compared");
  const pronoun = PRONOUNS.find((pronoun) => pronoun === said?.toLowerCase().split(/\W/)[0]);
  if (said && !pronoun) throw errorAt(source, `the pronoun "${said}" is not he, she or they.`);
  if (stated && parseYesNo(stated) === undefined)
    throw errorAt(source, `"compared" is yes or no, and here is "${stated}".`);

  const used = new Set(Object.values(SPEAKER_COLUMNS).map((names) => placeOf(keys, names)));
  const columns = keys.flatMap((key, place) =>
    key && !used.has(place) && textAt(place) ? [[key, textAt(place)]] : [],
  );
  const opponents = list("opponents");
  const ids = items(fields[placeOf(keys, ID_COLUMNS)]?.[1] ?? []).map(plainId);
  return {
    name,
    ids: ids.length > 0 ? ids : undefined,
    aliases: list("aliases"),
    titles: list("titles").map((title) => parseTitle(title, source)),
    party: one("party"),
    pronoun,
    opponents: opponents.length > 0 ? opponents : undefined,
    compared: stated ? parseYesNo(stated) : isBystander(textAt(keys.indexOf("role"))) ? false : undefined,
    columns: Object.fromEntries(columns),
    source,
    isCorrection: keys.includes("prefilled") || undefined,
  };
}

/**
 * Reads a speakers file: YAML if its name says so, and otherwise CSV. Of a pre-filled one, only the edited rows count.
 */
export function readSpeakers(file: string): ListedSpeaker[] {
  const entries = /\.ya?ml$/i.test(file) ? yamlEntries(file) : csvEntries(file);
  if (entries.length === 0) throw errorAt({ file }, "lists nobody. Add a row for each speaker.");
  const speakers = entries.filter((entry) => !isUnedited(entry)).map(toSpeaker);
  for (const same of groupBy(speakers, ({ name }) => nameKey(name)).values()) {
    if (same.length > 1 && same.every(({ ids }) => ids))
      for (const each of same) each.name += ` (${shortId(each.ids![0])})`;
  }
  const lines = new Map<string, number | undefined>();
  for (const { name, source } of speakers) {
    const key = nameKey(name);
    if (lines.has(key))
      throw errorAt(
        source!,
        `${name} is already listed on line ${lines.get(key)}. Keep one row, or give namesakes their ids in a column "id".`,
      );
    lines.set(key, source!.line);
  }
  return speakers;
}
