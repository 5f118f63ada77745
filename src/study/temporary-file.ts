import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isUserError, UserError } from "../errors.js";

/** Lets a reader of files read what was pasted or uploaded. Its errors call the file `shownAs`. `use` may remove it early. */
export async function withTemporaryFile<Result>(
  name: string,
  content: string | Uint8Array,
  shownAs: string,
  use: (file: string, remove: () => void) => Result | Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "hustings-"));
  const file = join(folder, name);
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  try {
    writeFileSync(file, content);
    return await use(file, remove);
  } catch (error) {
    if (!isUserError(error)) throw error;
    throw new UserError(error.message.replace(`${file}: `, `${file} `).replace(file, () => shownAs));
  } finally {
    remove();
  }
}
