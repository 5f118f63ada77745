import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Makes the folder that holds every test's files, and removes it after the run. */
export default function setUp() {
  const root = (process.env.HUSTINGS_TEST_SCRATCH = mkdtempSync(join(tmpdir(), "hustings-test-")));
  return () => rmSync(root, { recursive: true, force: true });
}
