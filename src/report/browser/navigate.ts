import { fromHash, toHash, type View } from "../view/view.js";

/** Shows a view. One that `replaces` the last, as a new order of a table does, adds no step to the history. */
export function navigate(view: View, replaces = false): void {
  const oldURL = location.href;
  if (replaces) history.replaceState(history.state, "", toHash(view));
  else history.pushState(null, "", toHash(view));
  dispatchEvent(new HashChangeEvent("hashchange", { oldURL }));
}

const withoutReader = (hash: string): View => ({ ...fromHash(hash), read: undefined });

/** Notes, on first arriving at a step of the history, whether the one before shows the same page with no reader. */
export function noteArrival(oldURL?: string): void {
  const isOverPage =
    Boolean(oldURL) && toHash(fromHash(new URL(oldURL!).hash)) === toHash(withoutReader(location.hash));
  if (history.state === null) history.replaceState({ isOverPage }, "");
}

/** Undoes the step that opened the reader, so that Back does not open it again. */
export function closeReader(): void {
  if (!fromHash(location.hash).read) return;
  if (history.state?.isOverPage) history.back();
  else navigate(withoutReader(location.hash), true);
}
