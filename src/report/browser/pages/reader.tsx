import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { comparedAs } from "../../../corpus/corpus.js";
import type { Evidence } from "../../../figures/evidence.js";
import { counted } from "../../../phrases.js";
import { groupBy, sum } from "../../../stats/arrays.js";
import { count } from "../../format.js";
import { usePage } from "../../page/context.js";
import { countsUses, describeEvidence, sentencesBehind } from "../../reading/passages.js";
import type { View } from "../../view/view.js";
import { fileName, saveCsv } from "../download.js";
import { closeReader, navigate } from "../navigate.js";
import { Paged } from "../paged.js";
import { foundTable, occasionOf, Quotation } from "../quotation.js";
import { Select } from "../select.js";
import { PartialNotice, ShadingKey, WHOLE_SENTENCE } from "../sentence.js";

const AT_FIRST = 15;

const ORDER_NAMES = { spoken: "As spoken", unique: "Most unique", long: "Longest", marked: "Most marked words" };

type Read = NonNullable<View["read"]>;

/** The sentences behind a number, in a dialog beside the page. */
export function Reader({ read }: { read: Read }): JSX.Element {
  const { report, view } = usePage();
  const corpus = report.corpora.find(({ name }) => name === read.corpus) ?? report.corpora[0];
  const reading = corpus.reading!;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    element.addEventListener("close", closeReader);
    return () => {
      // The event comes a frame later, by when the address may name another reader.
      element.removeEventListener("close", closeReader);
      element.close();
    };
  }, []);

  const key = JSON.stringify({ ...read, shading: undefined });
  const found = useMemo(() => sentencesBehind(reading, read), [key]);
  // A list that was opened for all speakers can be narrowed to one of them, and widened again.
  const [canNarrow] = useState(read.speaker === undefined);
  const speakers = useMemo(() => {
    const all =
      canNarrow && read.speaker !== undefined ? sentencesBehind(reading, { ...read, speaker: undefined }) : found;
    return canNarrow ? [...groupBy(all, ({ sentence }) => comparedAs(sentence.turn))] : [];
  }, [key]);
  // In spoken order the first of several documents fills the screen, so each can be read alone.
  const [documents] = useState(read.documents ?? []);
  const byDocument = useMemo(() => {
    const all = documents.length > 1 ? sentencesBehind(reading, { ...read, documents }) : [];
    return [...groupBy(all, ({ sentence }) => sentence.turn.document)];
  }, [key]);
  const set = (changes: Read): void => navigate({ ...view, read: { ...read, ...changes } }, true);
  const close = (): void => dialog.current!.close();
  // A click counts only if its press began here: not the second of the double click that opened the reader, and on the
  // backdrop not the end of a selection.
  const pressed = useRef<EventTarget | null>(null);
  const checkClick = (event: MouseEvent): void => {
    if (event.detail > 1 && !pressed.current) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target === dialog.current && pressed.current === dialog.current) close();
  };

  const isOne = read.sentence !== undefined;
  const isOfOneLength = read.longest !== undefined || (read.shortest ?? WHOLE_SENTENCE) !== WHOLE_SENTENCE;
  const isScored = found.some(({ sentence }) => !Number.isNaN(reading.uniqueness?.scores[sentence.index] ?? NaN));
  const isShaded = isScored && (read.shading ? read.shading === "on" : isOne || read.order === "unique");
  const uses = countsUses(read) ? `${counted(sum(found.map(({ spans }) => spans.length)), "use")} in ` : "";
  const summary = isOne ? [] : [uses + counted(found.length, "sentence")];
  const whose = read.speaker ?? (isOne && found[0] ? comparedAs(found[0].sentence.turn) : "All speakers");
  const conditions = [...describeEvidence(reading, read), corpus.name].filter(Boolean);
  const orders = Object.entries(ORDER_NAMES).filter(
    ([order]) => (order !== "unique" || isScored) && (order !== "marked" || read.topics),
  );
  return (
    <dialog
      ref={dialog}
      class="reader"
      aria-labelledby="reader-title"
      onMouseDown={({ target, detail }) => detail <= 1 && (pressed.current = target)}
      onClickCapture={checkClick}
    >
      <div>
        <header>
          <h2 id="reader-title">{whose}</h2>
          <button type="button" onClick={close}>
            Close
          </button>
          <p role="status">{[...summary, ...conditions].join(", ")}</p>
        </header>
        <div class="controls">
          {speakers.length > 1 && (
            <Select label="Speaker" none="All" value={read.speaker} onChoose={(speaker) => set({ speaker })}>
              {speakers
                .toSorted(([, a], [, b]) => b.length - a.length)
                .map(([name, own]) => (
                  <option value={name}>{`${name} (${count(own.length)})`}</option>
                ))}
            </Select>
          )}
          {byDocument.length > 1 && (
            <Select
              label="Document"
              none={`All ${byDocument.length}`}
              value={read.documents?.length === 1 ? read.documents[0] : undefined}
              onChoose={(document) => set({ documents: document === undefined ? documents : [document] })}
            >
              {byDocument.map(([document, own]) => (
                <option value={document}>{`${occasionOf(own[0].sentence.turn)} (${count(own.length)})`}</option>
              ))}
            </Select>
          )}
          {!isOne && (
            <Select label="Order" value={read.order ?? "spoken"} onChoose={(order) => set({ order } as Evidence)}>
              {orders.map(([order, name]) => (
                <option value={order}>{name}</option>
              ))}
            </Select>
          )}
          {read.order === "unique" && !isOne && !isOfOneLength && (
            <label>
              <input
                type="checkbox"
                checked={read.shortest !== undefined}
                onChange={() => set({ shortest: read.shortest === undefined ? WHOLE_SENTENCE : undefined })}
              />
              Skip fragments
            </label>
          )}
          {isScored && (
            <label>
              <input type="checkbox" checked={isShaded} onChange={() => set({ shading: isShaded ? "off" : "on" })} />
              Shade by uniqueness
            </label>
          )}
          {found.length > 0 && (
            <button
              type="button"
              onClick={() => saveCsv(foundTable(fileName(whose, ...conditions), [{ corpus, found }]))}
            >
              Download CSV
            </button>
          )}
        </div>
        {isShaded && <ShadingKey recipe={reading.uniqueness!.recipe} />}
        <PartialNotice corpora={[corpus]} />
        <Paged key={key} items={found} atFirst={AT_FIRST}>
          {(each) => (
            <Quotation
              key={each.sentence.number}
              {...each}
              corpus={corpus}
              isShaded={isShaded}
              context={isOne ? 5 : 1}
            />
          )}
        </Paged>
      </div>
    </dialog>
  );
}
