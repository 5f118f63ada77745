// The ways in which text gets into a study: dropped, chosen or pasted.
import { Fragment, type JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { count } from "../../report/format.js";
import { FILE_MEGABYTES } from "../limits.js";
import type { Chosen, StudyApi } from "./api.js";
import { Form } from "./controls.js";

export interface Pasted {
  title: string;
  text: string;
  speaker: string;
}

const UPLOADS_AT_ONCE = 4;

const isHidden = (name: string): boolean => /(?:^|\/)\./.test(name);

async function filesUnder(entry: FileSystemEntry): Promise<Chosen[]> {
  if (isHidden(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const entries: FileSystemEntry[] = [];
  // A folder is given a hundred entries at a time.
  for (let some; (some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends))).length > 0;)
    entries.push(...some);
  return (await Promise.all(entries.map(filesUnder))).flat();
}

async function dropped({ items }: DataTransfer): Promise<Chosen[]> {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry ? filesUnder(entry) : file ? [{ name: file.name, file }] : [];
  });
  return (await Promise.all(found)).flat();
}

/** Makes the whole window a place to drop files, so that a miss does not open the file in place of the app. */
export function useDrop(onFiles: (files: Promise<Chosen[]>) => void): void {
  const handler = useRef(onFiles);
  handler.current = onFiles;
  useEffect(() => {
    const listening = new AbortController();
    const listen = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", event.type === "dragover");
      if (event.type === "drop") handler.current(dropped(event.dataTransfer));
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, listen, listening);
    return () => listening.abort();
  }, []);
}

/** Copies files into a study, and returns why any could not be. One that fails does not stop the others. */
export async function upload(api: StudyApi, files: Chosen[], say: (progress: string) => void): Promise<string[]> {
  const faults: string[] = [];
  const waiting = files.entries();
  const lane = async (): Promise<void> => {
    for (const [at, { name, file }] of waiting) {
      say(`Copying file ${count(at + 1)} of ${count(files.length)}…`);
      if (file.size > FILE_MEGABYTES * 1e6) faults.push(`${name} holds more than ${FILE_MEGABYTES} MB. Split it.`);
      else
        await api
          .upload("files", { name, file })
          .catch(({ message }: Error) => faults.push(`${name} was not copied. ${message}`));
    }
  };
  await Promise.all(Array.from({ length: UPLOADS_AT_ONCE }, lane));
  return faults;
}

interface AddingProps {
  onFiles(files: Chosen[]): void;
  /** Gives whether the text was added. */
  onPaste(pasted: Pasted): Promise<boolean>;
  isPasteOpen?: boolean;
}

export function Chooser({
  isSingle,
  label,
  isFolder,
  onFiles,
}: { label: string; isFolder?: boolean; isSingle?: boolean } & Pick<AddingProps, "onFiles">): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const onChange = (): void => {
    const files = [...input.current!.files!].map((file) => ({ name: file.webkitRelativePath || file.name, file }));
    input.current!.value = "";
    if (files.length > 0) onFiles(isFolder ? files.filter(({ name }) => !isHidden(name)) : files);
  };
  return (
    <Fragment>
      <button type="button" onClick={() => input.current!.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={!isSingle}
        {...(isFolder && { webkitdirectory: true })}
        onChange={onChange}
      />
    </Fragment>
  );
}

export function Adding({ onFiles, onPaste, isPasteOpen = false }: AddingProps): JSX.Element {
  const [isPasting, setPasting] = useState(isPasteOpen);
  const send = async (fields: object, form: HTMLFormElement): Promise<void> => {
    if (await onPaste(fields as Pasted)) form.reset();
  };
  return (
    <section class="adding" aria-label="Add transcripts">
      <div class="drop">
        <p>
          <strong>Drop transcripts or a folder here</strong>
          <span class="small">
            Text, Word, PDF, web pages, captions, tables or parliamentary XML, up to {FILE_MEGABYTES} MB each.
          </span>
        </p>
        <div class="controls">
          <Chooser label="Choose files" onFiles={onFiles} />
          <Chooser label="Choose a folder" isFolder onFiles={onFiles} />
          {!isPasteOpen && (
            <button type="button" aria-expanded={isPasting} onClick={() => setPasting(!isPasting)}>
              Paste a transcript
            </button>
          )}
        </div>
      </div>
      {isPasting && (
        <Form class="stack" onSend={send}>
          <label>
            Or paste a transcript
            <textarea
              name="text"
              rows={5}
              required
              dir="auto"
              placeholder={"MODERATOR: Good evening.\nSMITH: Thank you for having me."}
            />
          </label>
          <div class="controls">
            <label>
              Title <input type="text" name="title" placeholder="optional" />
            </label>
            <label>
              Speaker <input type="text" name="speaker" placeholder="if the text has no labels" />
            </label>
            <button class="primary">Add the text</button>
          </div>
        </Form>
      )}
    </section>
  );
}
