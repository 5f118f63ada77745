import { Fragment, type JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { counted, listed } from "../../../phrases.js";
import { count } from "../../../report/format.js";
import { Scrolling } from "../../../report/page/listing.js";
import type { SpeakerOverview } from "../../../study/editing/overview.js";
import { Chooser } from "../adding.js";
import { useLoaded, useStudy } from "../context.js";
import { Awaited, Form, Problem, SavedField, Tick } from "../controls.js";
import { DoubtItem } from "./reading.js";

const ROWS = 60;

function MergeOrSplit({ name, onClose }: { name: string; onClose(): void }): JSX.Element {
  const { api, state, save } = useStudy();
  const appearances = useLoaded(() => api.call("appearances", name), []);
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current!.showModal(), []);
  // The page's messages are behind the dialog, so it closes whatever the outcome.
  const finish = (edit: Parameters<typeof save>[0]): Promise<void> => save(edit).then(() => dialog.current?.close());
  const others = state.speakers.filter((each) => each.name !== name && each.labels.length > 0);
  return (
    <dialog ref={dialog} class="reader" aria-label={`Merge or split ${name}`} onClose={onClose}>
      <div>
        <header>
          <h2>{name}</h2>
          <button type="button" onClick={() => dialog.current!.close()}>
            Close
          </button>
        </header>
        <h3>The same person as another speaker?</h3>
        <Form class="controls" onSend={({ into }) => finish(api.call("rename", name, into))}>
          <label>
            Merge into
            <select name="into" required>
              <option value="" />
              {others.map((other) => (
                <option value={other.name}>{other.name}</option>
              ))}
            </select>
          </label>
          <button class="primary">Merge</button>
        </Form>
        <h3>More than one person?</h3>
        <p class="small">Tick where the label means someone else, and say who.</p>
        {appearances.value ? (
          <Form
            class="stack"
            onSend={({ to, ...ticked }) =>
              finish(
                api.call(
                  "split",
                  name,
                  appearances.value!.filter((_, at) => at in ticked),
                  to,
                ),
              )
            }
          >
            <div class="controls appearances">
              {appearances.value.map(({ document, label, turns }, at) => (
                <label>
                  <input type="checkbox" name={String(at)} />“{label}” in {document} ({counted(turns, "turn")})
                </label>
              ))}
            </div>
            <div class="controls">
              <label>
                These are <input type="text" name="to" required placeholder="a full name" />
              </label>
              <button class="primary">Split</button>
            </div>
          </Form>
        ) : (
          <Awaited loaded={appearances} doing="Looking" />
        )}
      </div>
    </dialog>
  );
}

interface RowProps {
  speaker: SpeakerOverview;
  onRename(to: string): void;
  onOpen(): void;
}

function Row({
  speaker: { name, party, compared, documents, words, labels },
  onRename,
  onOpen,
}: RowProps): JSX.Element {
  const { api, state, save } = useStudy();
  const isFixed = state.speakersFile !== undefined || labels.length === 0;
  const rename = ({ now }: { now: string }): Promise<boolean> => {
    onRename(now);
    return save(api.call("rename", name, now));
  };
  return (
    <tr class={compared ? undefined : "context"}>
      <td>{isFixed ? name : <SavedField label={`Name of ${name}`} value={name} onSave={rename} />}</td>
      <td>
        {isFixed ? (
          party
        ) : (
          <SavedField
            label={`Party of ${name}`}
            list="parties"
            value={party}
            onSave={(edit) => save(api.call("setParty", name, edit))}
          />
        )}
      </td>
      <td>
        <Tick
          label={`Compare ${name}`}
          isOn={compared}
          disabled={isFixed}
          onSave={(now) => save(api.call("setCompared", name, now))}
        />
      </td>
      <td class="number">{count(documents)}</td>
      <td class="number">{count(words)}</td>
      <td class="small">{listed(labels)}</td>
      <td>
        {!isFixed && (
          <button type="button" aria-label={`Merge or split ${name}`} onClick={onOpen}>
            Merge or split
          </button>
        )}
      </td>
    </tr>
  );
}

export function SpeakersScreen(): JSX.Element {
  const { api, state, save } = useStudy();
  const [sought, setSought] = useState("");
  const [limit, setLimit] = useState(ROWS);
  const [opened, setOpened] = useState<string>();
  // A row stays where it first stood, or an edit would move it from under the cursor.
  const places = useRef(new Map<string, number>()).current;
  const lastPlace = useRef(0);
  const taken = new Set<number>();
  for (const { name } of state.speakers) {
    if (!places.has(name) || taken.has(places.get(name)!)) places.set(name, lastPlace.current++);
    taken.add(places.get(name)!);
  }
  const found = state.speakers
    .filter(({ name, party, labels }) =>
      [name, party, ...labels].join("\n").toLowerCase().includes(sought.toLowerCase()),
    )
    .sort((a, b) => places.get(a.name)! - places.get(b.name)!);
  const compared = state.speakers.filter((speaker) => speaker.compared).length;
  const narrowing = state.settings.find(({ name }) => name === "compare")?.value;
  return (
    <Fragment>
      <h2>Who speaks</h2>
      {state.problem ? (
        <Problem text={state.problem} />
      ) : (
        <p>
          {counted(compared, "speaker")} will be compared. The other{" "}
          {counted(state.speakers.length - compared, "voice")}, such as moderators, are read only as context.
          {narrowing && ` The setting compare leaves out all but "${narrowing}".`}
          {state.speakersFile && ` This study takes its speakers from ${state.speakersFile}, so correct them there.`}
        </p>
      )}
      {state.doubts.length > 0 && (
        <ol class="checks">
          {state.doubts.slice(0, ROWS).map((doubt) => (
            <DoubtItem key={doubt.question} doubt={doubt} />
          ))}
        </ol>
      )}
      <div class="controls filters">
        <label>
          Find a speaker{" "}
          <input type="search" value={sought} onInput={({ currentTarget }) => setSought(currentTarget.value)} />
        </label>
        {!state.speakersFile && (
          <Fragment>
            <Chooser
              label="Take parties from a list"
              isSingle
              onFiles={([list]) => save(api.upload("parties", list))}
            />
            <span class="small">A CSV file with the columns “name” and “party”.</span>
          </Fragment>
        )}
      </div>
      <datalist id="parties">
        {[...new Set(state.speakers.map(({ party }) => party))].filter(Boolean).map((party) => (
          <option value={party} />
        ))}
      </datalist>
      <Scrolling label="Speakers">
        <thead>
          <tr>
            <th>Name</th>
            <th>Party</th>
            <th>Compared</th>
            <th class="number">Documents</th>
            <th class="number">Words</th>
            <th>Labelled in the files as</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {found.slice(0, limit).map((speaker) => (
            <Row
              key={places.get(speaker.name)}
              speaker={speaker}
              onRename={(to) => places.has(to) || places.set(to, places.get(speaker.name)!)}
              onOpen={() => setOpened(speaker.name)}
            />
          ))}
        </tbody>
      </Scrolling>
      {found.length > limit && (
        <p>
          <button type="button" onClick={() => setLimit(limit + ROWS)}>
            Show more ({count(found.length - limit)} left)
          </button>
        </p>
      )}
      {opened !== undefined && <MergeOrSplit name={opened} onClose={() => setOpened(undefined)} />}
    </Fragment>
  );
}
