const MAX_ENTRIES = 20_000;

/** Caches a pure function. A corpus repeats a few names thousands of times. */
export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const found = known.get(key);
    if (found !== undefined || known.has(key)) return found!;
    if (known.size === MAX_ENTRIES) known.clear();
    const value = compute(key);
    known.set(key, value);
    return value;
  };
}

/** Works a value out when it is first asked for. */
export function once<Value extends object>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= compute());
}
