import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { count } from "../format.js";

const MORE = 50;

interface PagedProps<Item> {
  items: readonly Item[];
  atFirst?: number;
  class?: string;
  /** Makes an `li`. */
  children(item: Item): JSX.Element;
}

/** A long list, shown a part at a time. The keyboard goes on from the first item that is added. */
export function Paged<Item>({ items, atFirst = MORE, children, ...attributes }: PagedProps<Item>): JSX.Element {
  const [limit, setLimit] = useState(atFirst);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const added = limit > atFirst && (list.current!.children[limit - MORE] as HTMLElement);
    if (added) Object.assign(added, { tabIndex: -1 }).focus();
  }, [limit]);
  return (
    <Fragment>
      <ol ref={list} {...attributes}>
        {items.slice(0, limit).map(children)}
      </ol>
      {items.length > limit && (
        <button type="button" class="unprinted" onClick={() => setLimit(limit + MORE)}>
          Show more ({count(items.length - limit)} left)
        </button>
      )}
    </Fragment>
  );
}
