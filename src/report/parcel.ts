// Plain data with typed arrays, as a list of byte strings: the JSON first, then each array. Apart, they compress
// better.

const TYPES = { Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array };

interface Placeholder {
  typedArray: keyof typeof TYPES;
  part: number;
}

export function toParts(value: unknown): Uint8Array[] {
  const arrays: Uint8Array[] = [];
  const json = JSON.stringify(value, (_, each: unknown) => {
    if (!ArrayBuffer.isView(each)) return each;
    const part = arrays.push(new Uint8Array(each.buffer, each.byteOffset, each.byteLength));
    return { typedArray: each.constructor.name, part };
  });
  return [new TextEncoder().encode(json), ...arrays];
}

export function fromParts<Value>(parts: readonly ArrayBuffer[]): Value {
  return JSON.parse(new TextDecoder().decode(parts[0]), (_, each: Placeholder | null) =>
    each?.typedArray ? new TYPES[each.typedArray](parts[each.part]) : (each ?? undefined),
  );
}
