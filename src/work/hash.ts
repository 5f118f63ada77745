import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";

export function sha256(content: string | NodeJS.ArrayBufferView): string {
  return createHash("sha256").update(content).digest("hex");
}

export async function hashFile(file: string, algorithm = "sha256", prefix = ""): Promise<string> {
  const hash = createHash(algorithm).update(prefix);
  for await (const chunk of createReadStream(file, { highWaterMark: 2 ** 22 })) hash.update(chunk);
  return hash.digest("hex");
}

/** A key for plain data: JSON values, typed arrays, maps, sets and regular expressions. */
export function contentKey(value: unknown): string {
  const canonical = JSON.stringify(value, (_, part: unknown) => {
    if (ArrayBuffer.isView(part)) return sha256(part as NodeJS.ArrayBufferView);
    if (part instanceof Map || part instanceof Set) return [...part];
    return part instanceof RegExp ? String(part) : part;
  });
  return sha256(canonical).slice(0, 32);
}
