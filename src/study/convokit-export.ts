import { basename, join } from "node:path";
import { peopleIn, type Corpus } from "../corpus/corpus.js";
import { UserError } from "../errors.js";
import { VERSION } from "../package.js";
import { groupBy } from "../stats/arrays.js";
import { isVacant, writeAtomically } from "../work/files.js";

type Meta = Record<string, string | undefined>;

/** ConvoKit opens its files in the system's encoding, so only ASCII is safe. */
const toJson = (value: unknown): string =>
  `${JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;

function indexOf(metas: Meta[]): Record<string, string[]> {
  const keys = new Set(metas.flatMap((meta) => Object.keys(meta).filter((key) => meta[key] !== undefined)));
  return Object.fromEntries([...keys].map((key) => [key, ["<class 'str'>"]]));
}

export function requireVacant(folder: string): void {
  if (!isVacant(folder)) throw new UserError(`${folder} exists. Give --out a new or empty folder.`);
}

/** Writes a corpus as a ConvoKit folder: a conversation for each document, in which each turn replies to the last. */
export function writeConvoKit(corpus: Corpus, folder: string): void {
  requireVacant(folder);
  const { turns, others } = corpus;
  const parties = new Map([...others, ...peopleIn(corpus)].map(({ name, party }) => [name, party]));
  const documents = [
    ...groupBy(
      turns.filter(({ text }) => text !== ""),
      ({ document }) => document,
    ).values(),
  ];
  const utterances = documents.flatMap((spoken, number) =>
    spoken.map(({ speaker, text, date, party, setting, compared, columns }, at) => ({
      id: `${number}.${at}`,
      conversation_id: `${number}.0`,
      "reply-to": at === 0 ? null : `${number}.${at - 1}`,
      speaker,
      // ConvoKit puts a conversation in order by these, and most turns have no time of their own.
      timestamp: at,
      text,
      meta: { ...columns, date, party, setting, role: compared ? "candidate" : "other" },
      vectors: [],
    })),
  );
  const conversations = documents.map(([{ document, date, title }], number): [string, Meta] => [
    `${number}.0`,
    { document, date, title },
  ]);
  const people = [...new Set(utterances.map(({ speaker }) => speaker))].map((name): [string, Meta] => [
    name,
    { party: parties.get(name) },
  ]);
  const owners = (entries: [string, Meta][]): string =>
    toJson(Object.fromEntries(entries.map(([id, meta]) => [id, { meta, vectors: [] }])));
  const sources = corpus.files.flatMap(({ path, format }) =>
    ["speakers", "corrections"].includes(format) ? [] : basename(path),
  );
  // A slash is in no file's name.
  const overall = { made_with: `hustings ${VERSION}`, made_from: sources.join("/") };
  const files = {
    "utterances.jsonl": utterances.map(toJson).join(""),
    "speakers.json": owners(people),
    "conversations.json": owners(conversations),
    "corpus.json": toJson(overall),
    "index.json": toJson({
      "utterances-index": indexOf(utterances.map(({ meta }) => meta)),
      "speakers-index": indexOf(people.map(([, meta]) => meta)),
      "conversations-index": indexOf(conversations.map(([, meta]) => meta)),
      "overall-index": indexOf([overall]),
      version: 1,
      vectors: [],
    }),
  };
  for (const [name, content] of Object.entries(files)) writeAtomically(join(folder, name), content);
}
