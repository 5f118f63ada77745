import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { Shade, ShadingKey } from "../../../report/browser/sentence.js";
import { numericColumns } from "../../../report/format.js";
import { Scrolling } from "../../../report/page/listing.js";
import { Notes } from "../../../report/page/section.js";
import type { ShownScore } from "../../../study/score-pasted.js";
import { useLoaded, useStudy } from "../context.js";
import { Awaited, Form } from "../controls.js";
import { NoReport } from "./report.js";

/** The share of words that are shaded less than in full. */
const FULL_SHADE = 0.98;

function Listing({ listing }: { listing: ShownScore["listings"][number] }): JSX.Element {
  const classes = numericColumns(listing).map((isNumber) => (isNumber ? "number" : undefined));
  return (
    <div>
      <h3>{listing.title}</h3>
      <Scrolling label={listing.title}>
        <thead>
          <tr>
            {listing.header.map((cell, at) => (
              <th class={classes[at]}>{cell}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {listing.rows.map((cells) => (
            <tr>
              {cells.map((cell, at) => (
                <td class={classes[at]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Scrolling>
    </div>
  );
}

function Score({ score }: { score: ShownScore }): JSX.Element {
  const [measured, verdict, caution] = score.paragraphs;
  const sizes = Float64Array.from(
    score.sentences.flatMap(({ pieces, length }) =>
      pieces.flatMap(({ share }) => (share ? Math.abs(share) * length : [])),
    ),
  ).sort();
  const full = sizes[Math.floor(FULL_SHADE * sizes.length)];
  return (
    <section aria-label="The score" class="score">
      <div>
        <h3 class="verdict">{verdict}</h3>
        <p>{measured}</p>
        <p class="small">{caution}</p>
        <Notes notes={score.notes} />
        <h3>Word by word, as {score.speaker}'s</h3>
        <ShadingKey recipe={score.recipe} />
        <p dir="auto">
          {score.sentences.map(({ pieces, length }) => [
            pieces.map(({ text, share }) =>
              share ? (
                <Shade share={share} depth={(Math.abs(share) * length) / full}>
                  {text}
                </Shade>
              ) : (
                text
              ),
            ),
            " ",
          ])}
        </p>
      </div>
      <div>
        {score.listings.map((listing) => (
          <Listing listing={listing} />
        ))}
      </div>
    </section>
  );
}

export function ScoreScreen(): JSX.Element {
  const { api, state, status } = useStudy();
  const canScore = useLoaded(() => api.call("runPlan"), [status.reportAt]).value?.hasUniqueness;
  const [scored, setScored] = useState<{ value?: ShownScore; fault?: string }>();
  const send = async ({ text, speaker }: Record<string, string>): Promise<void> => {
    setScored({});
    await api.request<ShownScore>("POST", "score", { text, speaker: speaker || undefined }).then(
      (value) => setScored({ value }),
      ({ message }: Error) => setScored({ fault: message }),
    );
  };
  const TITLE = "Whom does it sound like?";
  if (canScore === false && !scored) return <NoReport title={TITLE} />;
  return (
    <Fragment>
      <h2>{TITLE}</h2>
      <Form class="stack" onSend={send}>
        <label>
          Paste a new speech. It is not added to the study.
          <textarea name="text" rows={6} required dir="auto" />
        </label>
        <div class="controls">
          <label>
            Score it as
            <select name="speaker">
              <option value="">whoever it sounds most like</option>
              {state.speakers.map(({ name, compared }) => compared && <option value={name}>{name}</option>)}
            </select>
          </label>
          <button class="primary">Score it</button>
        </div>
      </Form>
      <p role="status" class="unseen">
        {scored?.value?.paragraphs[1]}
      </p>
      {scored && (scored.value ? <Score score={scored.value} /> : <Awaited loaded={scored} doing="Scoring" />)}
    </Fragment>
  );
}
