import { Fragment, type JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { listed } from "../../../phrases.js";
import { optionsOf, Select } from "../../../report/browser/select.js";
import { count } from "../../../report/format.js";
import type { Answer, ReviewPage, ReviewQuery, ShownCase } from "../../../study/editing/reviews.js";
import { useLoaded, useStudy } from "../context.js";
import { Awaited, SavedField } from "../controls.js";
import { link } from "../route.js";

const MENTIONS = {
  possible: "Doubtful mentions",
  inferred: "Mentions with an inferred target",
  definite: "Sure mentions",
  all: "Every sentence",
};

const SAMPLES = [50, 100, 300];

function Marked({ text, marks }: { text: string; marks: { start: number; end: number }[] }): JSX.Element {
  const cuts = [...new Set([0, text.length, ...marks.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  const pieces = cuts.slice(0, -1).map((from, at) => {
    const piece = text.slice(from, cuts[at + 1]);
    return marks.some(({ start, end }) => start <= from && from < end) ? <mark>{piece}</mark> : piece;
  });
  return <span class="said">{pieces}</span>;
}

function Passage({ shown: { passage, source }, language }: { shown: ShownCase; language?: string }): JSX.Element {
  return (
    <Fragment>
      <p class="byline">{[...new Set([source.date, source.document])].filter(Boolean).join(" · ")}</p>
      <blockquote lang={language} dir="auto">
        {passage.map(({ speaker, text, marks }, at) => [
          speaker !== passage[at - 1]?.speaker && [at > 0 && <br />, <b>{speaker}: </b>],
          marks ? <Marked text={text} marks={marks} /> : text,
          " ",
        ])}
      </blockquote>
    </Fragment>
  );
}

interface Action {
  key: string;
  label: string;
  isChosen?: boolean;
  act(): Promise<ReviewPage>;
}

function Cases({ query }: { query: ReviewQuery }): JSX.Element {
  const { api, attempt } = useStudy();
  const loaded = useLoaded(() => api.call("reviewPage", query), []);
  const page = loaded.value;
  const isBusy = useRef(false);
  const take = async ({ act }: Action): Promise<void> => {
    // A key that is pressed before the next case shows would answer one that nobody has read.
    if (isBusy.current) return;
    isBusy.current = true;
    const next = (await attempt(act())) ?? (await attempt(api.call("reviewPage", query, page!.at)));
    if (next) loaded.set(next);
    else isBusy.current = false;
  };
  useEffect(() => void (isBusy.current = false), [page]);

  const shown = page?.shown;
  const answer = (given: Answer) => () => api.call("decide", query, shown!.id, given);
  const step = (by: number) => () => api.call("reviewPage", query, page!.at + by);
  const back: Action = { key: "b", label: "Back", act: step(-1) };
  const answers: Action[] = shown
    ? [
        { key: "y", label: "Yes", isChosen: shown.decision === true, act: answer(true) },
        { key: "n", label: "No", isChosen: shown.decision === false, act: answer(false) },
        { key: "s", label: "Skip", act: step(1) },
        back,
        { key: "w", label: "Withdraw", act: answer(null) },
      ]
    : [back];
  const choices = (shown?.choices ?? []).map((label, at): Action => {
    return { key: String(at + 1), label, isChosen: shown!.targets?.includes(label) ?? false, act: answer(at) };
  });
  const onKey = useRef<(event: KeyboardEvent) => void>(() => {});
  onKey.current = (event) => {
    const action = [...answers, ...choices].find(({ key }) => key === event.key.toLowerCase());
    const isMeant = !(
      event.target instanceof HTMLInputElement ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.repeat
    );
    if (!action || !isMeant || !page) return;
    event.preventDefault();
    void take(action);
  };
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => onKey.current(event);
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);

  if (!page) return <Awaited loaded={loaded} doing="Finding the cases" />;
  if (page.total === 0) return <p>There are none to review.</p>;
  const button = (action: Action): JSX.Element => (
    <button
      key={action.key}
      type="button"
      class={action.isChosen ? "primary" : undefined}
      aria-pressed={action.isChosen}
      aria-keyshortcuts={action.key}
      onClick={() => take(action)}
    >
      <kbd aria-hidden="true">{action.key}</kbd> {action.label}
    </button>
  );
  return (
    <section class="case" aria-label="The case">
      <div class="controls">{answers.map(button)}</div>
      <div aria-live="polite">
        <p class="small">
          {shown && `Case ${count(page.at + 1)} of ${count(page.total)}. `}
          You have answered {count(page.decided)}
          {!shown && ` of ${count(page.total)}`}.
          {shown?.decision !== undefined &&
            ` Your answer here is ${shown.decision ? "yes" : "no"}${shown.targets?.length ? `, about ${listed(shown.targets)}` : ""}.`}
        </p>
        <h3>{shown?.question ?? "That was the last one. Update the report to count your answers."}</h3>
        {shown && <Passage shown={shown} language={page.language} />}
        {shown && <p class="small">{shown.about}</p>}
      </div>
      {choices.length > 0 && <div class="controls">Or say whom it is about: {choices.map(button)}</div>}
    </section>
  );
}

export function ReviewScreen(): JSX.Element {
  const { api, query: address, state } = useStudy();
  const names = useLoaded(() => api.call("dictionaryNames"), [state]).value ?? [];
  const [reviewer, setReviewer] = useState("");
  const [speaker, setSpeaker] = useState<string>();
  const [sample, setSample] = useState<string>();
  const dictionary = address.get("dictionary");
  const cases = (address.get("cases") ?? "possible") as keyof typeof MENTIONS;
  const query: ReviewQuery = dictionary
    ? { of: "hits", dictionary, reviewer }
    : { of: "mentions", cases, speaker, sample: sample ? Number(sample) : undefined, reviewer };
  const choose = (value = ""): void => void (location.hash = `${link(api.name, "review")}?${value}`);
  const valueOf = (key: string, value: string): string => String(new URLSearchParams({ [key]: value }));
  return (
    <Fragment>
      <h2>Review</h2>
      <p>
        Your answers about mentions replace the automatic ones, and those about hits show how precise a dictionary is.
        Each is saved as you give it.
      </p>
      <div class="controls filters">
        <Select
          label="Review"
          value={dictionary ? valueOf("dictionary", dictionary) : valueOf("cases", cases)}
          onChoose={choose}
        >
          {Object.entries(MENTIONS).map(([kind, title]) => (
            <option value={valueOf("cases", kind)}>{title}</option>
          ))}
          {names.map((name) => (
            <option value={valueOf("dictionary", name)}>Hits of {name}</option>
          ))}
        </Select>
        {!dictionary && (
          <Select label="By" none="every speaker" value={speaker} onChoose={setSpeaker}>
            {optionsOf(state.speakers.flatMap(({ name, compared }) => (compared ? name : [])))}
          </Select>
        )}
        {!dictionary && (
          <Select label="How many" none="all" value={sample} onChoose={setSample}>
            {SAMPLES.map((size) => (
              <option value={String(size)}>{size} at random</option>
            ))}
          </Select>
        )}
        <label>
          Reviewer
          <SavedField
            label="Reviewer"
            placeholder="if there are several"
            value={reviewer}
            onSave={async ({ now }) => (setReviewer(now), true)}
          />
        </label>
      </div>
      <Cases key={JSON.stringify(query)} query={query} />
    </Fragment>
  );
}
