import { Fragment, type JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { comparedAs } from "../../corpus/corpus.js";
import { YES } from "../../measures/mentions/mentioned.js";
import type { ReportCorpus } from "../content.js";
import { readingLink, usePage, type EvidenceProps } from "../page/context.js";
import type { Cell, Table } from "../presentation.js";
import { exampleOf } from "../reading/example.js";
import type { Found } from "../reading/passages.js";
import { sourceOf, type HeldSentence, type HeldTurn, type Reading } from "../reading/reading.js";
import { targetsIn } from "../reading/targets.js";
import { bits, leadingWords, SentenceText } from "./sentence.js";

const MORE_CONTEXT = 4;

/** Up to `reach` sentences on one side, as far as the document and the held text go on. */
function neighbours({ sentences }: Reading, sentence: HeldSentence, step: 1 | -1, reach: number): HeldSentence[] {
  const found: HeldSentence[] = [];
  for (let away = step; found.length < reach; away += step) {
    const next = sentences[sentence.index + away];
    if (next?.number !== sentence.number + away || next.turn.document !== sentence.turn.document) break;
    found.push(next);
  }
  return step > 0 ? found : found.reverse();
}

export const occasionOf = ({ date, title, document }: HeldTurn): string =>
  [...new Set([date, title ?? document])].filter(Boolean).join(" · ");

interface QuotationProps extends Found {
  corpus: ReportCorpus;
  isShaded: boolean;
  /** The sentences of context on each side, at first. */
  context: number;
}

/** One sentence amid what was said around it, with its speaker, date and source. */
export function Quotation({ corpus, sentence, spans, isShaded, context }: QuotationProps): JSX.Element {
  const reading = corpus.reading!;
  const [reach, setReach] = useState(context);
  const run = (far: number): HeldSentence[] => [
    ...neighbours(reading, sentence, -1, far),
    sentence,
    ...neighbours(reading, sentence, 1, far),
  ];
  const shown = run(reach);
  const hasOthers = shown.some(({ turn }) => turn.speaker !== sentence.turn.speaker);
  const { speaker, group, url } = sentence.turn;
  const score = reading.uniqueness?.scores[sentence.index] ?? NaN;
  const leading = isShaded && leadingWords(reading, sentence);
  const targets = targetsIn(reading, sentence.index).map(({ target, certainty }) => `${target} (${certainty})`);
  return (
    <li class="quotation">
      <p class="byline">
        <strong>{group ? `${speaker} (${group})` : speaker}</strong> {occasionOf(sentence.turn)}
      </p>
      <blockquote lang={reading.language} dir="auto">
        {shown.map((each, at) => (
          <Fragment key={each.number}>
            {hasOthers &&
              (at === 0 || each.turn.speaker !== shown[at - 1].turn.speaker) && [
                at > 0 && <br />,
                <b>{each.turn.speaker}: </b>,
              ]}
            {each === sentence ? (
              <span class="said">
                <SentenceText reading={reading} sentence={sentence} spans={spans} isShaded={isShaded} />
              </span>
            ) : (
              each.text
            )}{" "}
          </Fragment>
        ))}
      </blockquote>
      <p class="source">
        <span>
          {!Number.isNaN(score) && `Uniqueness ${bits(score)}${leading ? `, most from ${leading}` : ""} · `}
          {targets.length > 0 && `Mentions ${targets.join(", ")} · `}
          Sentence {sentence.number} · {sourceOf(sentence)}
          {url &&
            /^https?:\/\//i.test(url) && [
              " · ",
              <a href={url} target="_blank" rel="noreferrer">
                Original
              </a>,
            ]}
        </span>
        <button
          type="button"
          class="unprinted"
          aria-disabled={run(reach + 1).length === shown.length}
          onClick={() => setReach(reach + MORE_CONTEXT)}
        >
          More context
        </button>
      </p>
    </li>
  );
}

/** The quotation under a finding. */
export function Example({ corpus, evidence }: EvidenceProps): JSX.Element | null {
  const { view } = usePage();
  const found = useMemo(() => exampleOf(corpus.reading!, evidence), [corpus, JSON.stringify(evidence)]);
  if (!found) return null;
  const { speaker, date, document } = found.sentence.turn;
  return (
    <div class="example">
      <blockquote lang={corpus.reading!.language} dir="auto">
        <SentenceText {...found} reading={corpus.reading!} isShaded={false} />
      </blockquote>
      <p class="byline">
        <a href={readingLink(view, corpus, { ...evidence, sentence: found.sentence.number })}>
          {speaker}, {date ?? document}
        </a>
      </p>
    </div>
  );
}

/** Found sentences as a table, with the columns of `sentences.csv` where it has them. */
export function foundTable(name: string, parts: { corpus: ReportCorpus; found: Found[] }[]): Table {
  const rows = parts.flatMap(({ corpus, found }) => {
    const { sentences, mentioned, uniqueness } = corpus.reading!;
    return found.map(({ sentence: { index, number, turn, text }, spans }): Record<string, Cell> => ({
      ...(corpus.name && { corpus: corpus.name }),
      sentence: number,
      document: turn.document,
      date: turn.date,
      speaker: comparedAs(turn),
      ...(turn.group && { person: turn.speaker }),
      text,
      marked: spans.map(({ start, end }) => text.slice(start, end)).join("; "),
      mention_decision: mentioned && mentioned[index] <= YES ? (mentioned[index] === YES ? "yes" : "no") : undefined,
      mention_targets:
        mentioned &&
        targetsIn(corpus.reading!, index)
          .map(({ target }) => target)
          .join("; "),
      mention_certainty:
        mentioned &&
        targetsIn(corpus.reading!, index)
          .map(({ certainty }) => certainty)
          .join("; "),
      uniqueness: uniqueness && Number(uniqueness.scores[index].toPrecision(6)),
      source: sourceOf(sentences[index]),
    }));
  });
  return { name, columns: [...new Set(rows.flatMap(Object.keys))], rows: () => rows };
}
