import { Fragment, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../../phrases.js";
import { Paged } from "../../../report/browser/paged.js";
import { Select } from "../../../report/browser/select.js";
import { count } from "../../../report/format.js";
import type { ShownDictionary, ShownEntry } from "../../../study/editing/dictionaries.js";
import { Chooser } from "../adding.js";
import type { Chosen } from "../api.js";
import { useLoaded, useStudy } from "../context.js";
import { Awaited, Form } from "../controls.js";
import { link } from "../route.js";

const TYPING_MILLISECONDS = 150;

function Hits({ name, entry, version }: { name: string; entry?: ShownEntry; version: unknown }): JSX.Element {
  const { api } = useStudy();
  const [settled, setSettled] = useState(entry);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(entry), TYPING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [entry?.word, entry?.category]);
  const loaded = useLoaded(
    async () => ({ ...(await api.call("hits", name, settled)), of: settled?.word }),
    [name, settled, version],
  );
  if (!loaded.value) return <Awaited loaded={loaded} doing="Finding the hits" />;
  const { total, words, sample, language, of } = loaded.value;
  return (
    <section aria-label="Hits">
      <h3 aria-live="polite">
        {counted(total, "hit")} of {of ? `“${of.replace(/^!\s*/, "")}”` : "the whole dictionary"}
      </h3>
      <p class="small" dir="auto">
        {words.map(({ word, count: uses }) => `${word} ${count(uses)}`).join(" · ")}
      </p>
      <ol>
        {sample.map(({ speaker, document, context: [before, hit, after] }) => (
          <li class="quotation">
            <p class="byline">
              <strong>{speaker}</strong> {document}
            </p>
            <blockquote lang={language} dir="auto">
              {before}
              <mark>{hit}</mark>
              {after}
            </blockquote>
          </li>
        ))}
      </ol>
      {total > sample.length && <p class="small">These {sample.length} are spread evenly through the corpus.</p>}
    </section>
  );
}

function Editor({
  name,
  shown,
  onChange,
}: {
  name: string;
  shown: ShownDictionary;
  onChange(edit: Promise<ShownDictionary>): Promise<boolean>;
}): JSX.Element {
  const { api } = useStudy();
  const [typed, setTyped] = useState<ShownEntry>({ word: "", category: "" });
  const [picked, setPicked] = useState<ShownEntry>();
  const add = async (): Promise<void> => {
    if (await onChange(api.call("addEntry", name, typed)))
      setTyped((now) => (now === typed ? { ...now, word: "" } : now));
    setPicked(undefined);
  };
  const isPicked = ({ word, category }: ShownEntry): boolean => picked?.word === word && picked.category === category;
  const field = (key: keyof ShownEntry): object => ({
    type: "text",
    value: typed[key],
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
      setTyped({ ...typed, [key]: currentTarget.value }),
  });
  return (
    <div class="dictionary">
      <div>
        <Form class="stack" onSend={add}>
          <label>
            Word or phrase
            <input {...field("word")} required dir="auto" autocomplete="off" />
          </label>
          <label>
            Category, if any
            <input {...field("category")} list="categories" />
          </label>
          <button class="primary">Add</button>
          <span class="small">
            Its hits show as you type. tax* also finds taxes, and !tax return leaves that phrase out.
          </span>
        </Form>
        <datalist id="categories">
          {[...new Set(shown.entries.map(({ category }) => category))].map(
            (category) => category && <option value={category} />,
          )}
        </datalist>
        <h3>{counted(shown.entries.length, "word")}, the newest first</h3>
        <Paged class="entries" items={shown.entries.toReversed()}>
          {(entry) => (
            <li key={`${entry.category}\n${entry.word}`}>
              <button
                type="button"
                aria-pressed={isPicked(entry)}
                onClick={() => setPicked(isPicked(entry) ? undefined : entry)}
              >
                {entry.word} <span class="small">{entry.category}</span>
              </button>
              <button
                type="button"
                aria-label={`Remove ${entry.word}`}
                onClick={() => onChange(api.call("removeEntry", name, entry))}
              >
                Remove
              </button>
            </li>
          )}
        </Paged>
      </div>
      <Hits name={name} entry={typed.word.trim() ? typed : picked} version={shown} />
    </div>
  );
}

export function DictionariesScreen(): JSX.Element {
  const { api, query, status, attempt } = useStudy();
  const name = query.get("name") ?? "";
  const loaded = useLoaded(() => api.call("dictionary", name), [name, status.changedAt]);
  const open = (chosen?: string): void => void (location.hash = link(api.name, "dictionaries", { name: chosen }));
  const change = async (edit: Promise<ShownDictionary>): Promise<boolean> => {
    const after = await attempt(edit);
    if (after) loaded.set(after);
    return after !== undefined;
  };
  const addFile = async ([chosen]: Chosen[]): Promise<void> => {
    const added = await attempt(api.upload<string>("dictionaries", chosen));
    if (added) open(added);
  };
  const names = useLoaded(() => api.call("dictionaryNames"), [loaded.value, loaded.fault]).value ?? [];
  const isCounted = names.includes(name);
  return (
    <Fragment>
      <h2>Dictionaries</h2>
      <p>
        The report counts each dictionary's words for every speaker. One that came from outside the study is copied into
        it when you edit it.
      </p>
      <div class="controls filters">
        <Select label="Dictionary" none="Divisive words" value={name} onChoose={open}>
          {[...new Set([...names, name])].map((each) => each && <option value={each}>{each}</option>)}
        </Select>
        {isCounted && <a href={link(api.name, "review", { dictionary: name })}>Review its hits</a>}
        {isCounted && (
          <button type="button" onClick={() => change(api.call("dropDictionary", name)).then(() => open())}>
            Stop counting it
          </button>
        )}
        <Form class="controls" onSend={async ({ name }, form) => (open(name.trim()), form.reset())}>
          <input
            type="text"
            name="name"
            required
            aria-label="Name of a new dictionary"
            placeholder="A new dictionary's name"
          />
          <button>Start it</button>
        </Form>
        <Chooser label="Add one from a file" isSingle onFiles={addFile} />
      </div>
      {loaded.value ? (
        <Editor key={name} name={name} shown={loaded.value} onChange={change} />
      ) : (
        <Awaited loaded={loaded} doing="Opening" />
      )}
    </Fragment>
  );
}
