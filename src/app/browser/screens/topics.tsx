import { Fragment, type JSX } from "preact";
import { SET_ASIDE } from "../../../measures/topics/names.js";
import { listed } from "../../../phrases.js";
import { percent } from "../../../report/format.js";
import { Notes } from "../../../report/page/section.js";
import type { TopicChoice } from "../../../study/editing/topics.js";
import { useLoaded, useStudy } from "../context.js";
import { Awaited, Form, SavedField } from "../controls.js";
import { Setting } from "./settings.js";

interface TopicProps {
  topic: TopicChoice;
  others: TopicChoice[];
  canMerge: boolean;
  language?: string;
  onName(topics: TopicChoice[], name: string, was?: string): Promise<boolean>;
}

function Topic({ topic, others, canMerge, language, onName }: TopicProps): JSX.Element {
  const { name, standIn, isSetAside, words, share, passages } = topic;
  const isMergedWith = (a: TopicChoice, b: TopicChoice): boolean =>
    canMerge && !a.isSetAside && a.name !== "" && a.name.toLowerCase() === b.name.toLowerCase();
  const partners = others.filter((other) => isMergedWith(topic, other));
  const merge = ({ into }: Record<string, string>, form: HTMLFormElement): Promise<unknown> => {
    const other = others.find(({ id }) => id === into)!;
    form.reset();
    return onName([topic, ...partners, other], other.name || name || other.standIn);
  };
  return (
    <li class={isSetAside ? "topic set-aside" : "topic"}>
      <div>
        {isSetAside ? (
          <strong>{standIn}</strong>
        ) : (
          <SavedField
            label={`Name of the topic ${standIn}`}
            placeholder={standIn}
            value={name}
            onSave={({ was, now }) => onName([topic, ...partners], now, was)}
          />
        )}
        <p class="small">
          {isSetAside ? "Set aside" : `${percent(1)(share)} of the text`}
          {partners.length > 0 && `, merged with ${listed(partners.map((each) => each.standIn))}`}
        </p>
      </div>
      <div>
        <p lang={language} dir="auto">
          {words.join(", ")}
        </p>
        <details>
          <summary>Passages</summary>
          {passages.map(({ speaker, document, text }) => (
            <div class="quotation">
              <p class="byline">
                <strong>{speaker}</strong> {document}
              </p>
              <blockquote lang={language} dir="auto">
                {text}
              </blockquote>
            </div>
          ))}
        </details>
      </div>
      {canMerge && (
        <Form class="controls" onSend={merge}>
          {!isSetAside && (
            <Fragment>
              <select name="into" required aria-label={`Topic to merge ${standIn} with`}>
                <option value="">Merge with…</option>
                {others.map(
                  (other) =>
                    !other.isSetAside &&
                    !partners.includes(other) && <option value={other.id}>{other.name || other.standIn}</option>,
                )}
              </select>
              <button aria-label={`Merge ${standIn}`}>Merge</button>
            </Fragment>
          )}
          <button
            key="aside"
            type="button"
            onClick={() => onName([topic], isSetAside || partners.length > 0 ? "" : SET_ASIDE)}
          >
            {isSetAside ? "Bring back" : partners.length > 0 ? "Separate" : "Set aside"}
            <span class="unseen"> {standIn}</span>
          </button>
        </Form>
      )}
    </li>
  );
}

export function TopicsScreen(): JSX.Element {
  const { api, state, status, attempt } = useStudy();
  const loaded = useLoaded(() => api.call("topics"), [state, status.changedAt]);
  const onName: TopicProps["onName"] = async (topics, now, was) => {
    const edits = topics.map(({ id, name }) => ({ id, was: was ?? name, now }));
    const after = await attempt(api.call("nameTopics", edits));
    if (after) loaded.set(after);
    return after !== undefined;
  };
  const { topics = [], canMerge = false, language, notes = [] } = loaded.value ?? {};
  return (
    <Fragment>
      <h2>Topics</h2>
      <p>
        A topic is a set of words that are used together. Read its passages, and name it. Merge two that are one
        subject, and set aside one that is none.
      </p>
      <ol class="settings">
        {state.settings.map(
          (setting) =>
            ["topics", "topicStopWords"].includes(setting.name) && <Setting key={setting.name} setting={setting} />,
        )}
      </ol>
      {!loaded.value && <Awaited loaded={loaded} doing="Finding the topics" />}
      <Notes notes={notes} />
      <ol>
        {topics.map((topic) => (
          <Topic
            key={topic.id}
            topic={topic}
            others={topics.filter((other) => other !== topic)}
            canMerge={canMerge}
            language={language}
            onName={onName}
          />
        ))}
      </ol>
    </Fragment>
  );
}
