import { appendFileSync, mkdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cachedReading } from "../../src/study/cached-reading.js";
import { cacheFolder } from "../../src/study/folder.js";
import { readWhole } from "../../src/study/inputs.js";
import type { Settings } from "../../src/study/settings.js";
import { Store } from "../../src/work/store.js";
import { jsonLines, scratch } from "../support/files.js";

const DEBATE = "ADA MOSS: We will build it.\nBO REED: We will not.\nADA MOSS: Then we differ.\nBO REED: We do.\n";
const UTTERANCES = [
  { id: "1", conversation_id: "1", speaker: "Cy Quill", text: "The bridge is late." },
  { id: "2", conversation_id: "1", speaker: "Di Lark", text: "It is on time." },
];

/** Each is given the folder of the inputs and the study, and may change the settings. */
const CHANGES: Record<string, (path: (name: string) => string, settings: Partial<Settings>) => unknown> = {
  "a transcript edited with its size and time kept"(path) {
    const { atime, mtime } = statSync(path("in/debate.txt"));
    writeFileSync(path("in/debate.txt"), DEBATE.replace("build", "scrap"));
    utimesSync(path("in/debate.txt"), atime, mtime);
  },
  "a new transcript": (path) => writeFileSync(path("in/second.txt"), DEBATE.replace("build", "scrap")),
  "a new file that is no transcript": (path) => writeFileSync(path("in/photo.png"), "x"),
  "an edited companion file": (path) => writeFileSync(path("in/kit/speakers.json"), `{"Cy Quill": {"party": "Green"}}`),
  "an edited speakers file": (path) => appendFileSync(path("study/speakers.csv"), "Bo Reed,Blue\n"),
  "a new correction": (path) => writeFileSync(path("study/documents.csv"), "file,date\n../in/debate.txt,2001-02-03\n"),
  "a changed setting": (_, settings) => (settings.language = "de"),
};

test.each(Object.keys(CHANGES))("a cached reading equals a fresh one, before and after %s", async (change) => {
  const root = scratch({
    "in/debate.txt": DEBATE,
    "in/kit/utterances.jsonl": jsonLines(UTTERANCES),
    "in/kit/conversations.json": "{}",
    "in/kit/speakers.json": "{}",
  });
  const path = (name: string): string => join(root, name);
  const settings: Partial<Settings> = {};
  const request = [[path("in")], settings, path("study")] as const;
  mkdirSync(path("study"));
  writeFileSync(path("study/speakers.csv"), "name,party\nAda Moss,Red\n");

  (await cachedReading(...request)).keep!(new Store(cacheFolder(path("study"))));
  const before = await cachedReading(...request);
  expect(before.keep).toBeUndefined();
  expect(before.whole).toEqual(await readWhole(...request));

  CHANGES[change](path, settings);
  const { whole } = await cachedReading(...request);
  expect(whole).toEqual(await readWhole(...request));
  expect(whole).not.toEqual(before.whole);
});
