import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Edit } from "../../study/editing/changes.js";
import type { Loaded } from "./context.js";
import { link, useRoute } from "./route.js";

interface SavedFieldProps {
  label: string;
  value: string;
  placeholder?: string;
  list?: string;
  /** Gives whether it was saved. */
  onSave(edit: Edit<string>): Promise<boolean>;
}

/** Text that is saved on Enter, on leaving the field and on closing the tab. If that is refused, what was typed stays. */
export function SavedField({ label, value, onSave, ...attributes }: SavedFieldProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  /** Present while something typed has yet to be sent. */
  const unsent = useRef<Edit<string>>(undefined);
  const send = useRef(async () => {});
  send.current = async () => {
    const edit = unsent.current;
    if (!edit) return;
    unsent.current = undefined;
    const isSaved = edit.now === edit.was || (await onSave(edit));
    setRefused(!isSaved);
    if (isSaved && !unsent.current) setTyped(undefined);
  };
  useEffect(() => {
    const leave = (): void => void send.current();
    addEventListener("pagehide", leave);
    return () => {
      removeEventListener("pagehide", leave);
      leave();
    };
  }, []);
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key === "Escape") {
      unsent.current = undefined;
      setTyped(undefined);
      setRefused(false);
    } else if (key === "Enter") {
      if (isRefused) unsent.current ??= { was: value, now: typed! };
      void send.current();
    }
  };
  return (
    <input
      type="text"
      {...attributes}
      aria-label={label}
      aria-invalid={isRefused}
      dir="auto"
      value={typed ?? value}
      onInput={({ currentTarget }) => {
        unsent.current = { was: unsent.current?.was ?? value, now: currentTarget.value };
        setTyped(currentTarget.value);
      }}
      onBlur={() => send.current()}
      onKeyDown={onKeyDown}
    />
  );
}

interface TickProps {
  label: string;
  isOn: boolean;
  disabled?: boolean;
  onSave(isOn: boolean): Promise<unknown>;
}

/** A checkbox that shows a click at once, and then what was saved. */
export function Tick({ label, isOn, disabled, onSave }: TickProps): JSX.Element {
  const [clicked, setClicked] = useState<boolean>();
  const change = async (now: boolean): Promise<void> => {
    setClicked(now);
    await onSave(now);
    setClicked(undefined);
  };
  return (
    <input
      type="checkbox"
      aria-label={label}
      disabled={disabled}
      checked={clicked ?? isOn}
      onChange={({ currentTarget }) => change(currentTarget.checked)}
    />
  );
}

interface FormProps {
  class?: string;
  onSend(fields: Record<string, string>, form: HTMLFormElement): Promise<unknown>;
  children: ComponentChildren;
}

/** A form that is sent once at a time. */
export function Form({ onSend, children, ...attributes }: FormProps): JSX.Element {
  const isSending = useRef(false);
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (isSending.current) return;
    isSending.current = true;
    const form = event.currentTarget as HTMLFormElement;
    const fields = Object.fromEntries(new FormData(form)) as Record<string, string>;
    void onSend(fields, form).finally(() => (isSending.current = false));
  };
  return (
    <form {...attributes} onSubmit={onSubmit}>
      {children}
    </form>
  );
}

/** The library's messages name flags, so this says where the app has them. */
export function Remedy({ text }: { text: string }): JSX.Element | null {
  const { study: name = "" } = useRoute();
  if (/--speakers\b/.test(text)) return <a href={link(name, "speakers")}>Parties can be set under Speakers.</a>;
  if (/--speaker\b/.test(text) || !/[ (]--\w/.test(text)) return null;
  return <a href={link(name, "settings")}>Such options are under Settings.</a>;
}

export const Problem = ({ text, role }: { text: string; role?: "alert" }): JSX.Element => (
  <p class="problem" role={role}>
    {text} <Remedy text={text} />
  </p>
);

/** What stands in for something that has not come: why it cannot, or else what is being done. */
export const Awaited = ({ loaded, doing }: { loaded: Omit<Loaded<unknown>, "set">; doing: string }): JSX.Element =>
  loaded.fault ? (
    <Problem text={loaded.fault} role="alert" />
  ) : (
    <p class="small" aria-busy="true">
      {doing}…
    </p>
  );
