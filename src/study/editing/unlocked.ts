// A study's annotated text and quick results, for looking at while a run may hold the study.
import type { Corpus } from "../../corpus/corpus.js";
import { CORPUS_OPTIONS } from "../../sections/corpus/options.js";
import type { StudyContext } from "../../sections/step.js";
import { annotate } from "../../text/annotate.js";
import { contentKey } from "../../work/hash.js";
import { Runner } from "../../work/runner.js";
import { Store, type Stored } from "../../work/store.js";
import { cacheFolder } from "../folder.js";
import type { Settings } from "../settings.js";

/** Reads a study's cache and never writes to it. What it has seen it keeps, since a run may delete that. */
class PeekingStore extends Store {
  private readonly held = new Map<string, unknown>();

  override has(name: Stored<unknown>): boolean {
    return this.find(name) !== undefined;
  }

  override find<Value>(name: Stored<Value>): Value | undefined {
    if (this.held.get(name) === undefined) this.held.set(name, super.find(name));
    return this.held.get(name) as Value | undefined;
  }

  override save<Value>(name: Stored<Value>, value: Value): void {
    this.held.set(name, value);
  }
}

export type Unlocked = StudyContext<Settings>;

/** `earlier` is used again if it has the same text. `textKey` is for telling that, and is no key of the cache. */
export async function openUnlocked(
  folder: string,
  corpus: Corpus,
  settings: Settings,
  earlier?: Unlocked,
): Promise<Unlocked> {
  const textKey = contentKey([
    corpus.files,
    Object.keys(CORPUS_OPTIONS).map((name) => settings[name as keyof Settings]),
  ]);
  if (earlier?.textKey === textKey) return { ...earlier, settings };
  const runner = new Runner(new PeekingStore(cacheFolder(folder)), { workers: 0 });
  return { folder, settings, textKey, runner, text: await annotate(corpus, runner) };
}

/** Keeps one slow value for as long as what it depends on stays the same. */
export function latest<Value>(): (inputs: unknown[], make: () => Value) => Value {
  let held: { key: string; value: Value } | undefined;
  return (inputs, make) => {
    const key = contentKey(inputs);
    if (held?.key !== key) held = { key, value: make() };
    return held.value;
  };
}
