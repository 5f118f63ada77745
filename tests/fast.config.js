import { allBut } from "../vitest.config.js";

/** Those that drive a browser, start many processes, train a model, wait on a clock or read large corpora. */
const SLOW = [
  "tests/{app,cli,docs,neural,replication,scripts,study}/**",
  "tests/report/browser.test.ts",
  "tests/measures/uniqueness/recipes/**",
  "tests/measures/uniqueness/uniqueness.test.ts",
  "tests/report/output/files.test.ts",
  "tests/measures/mentions/accuracy.test.ts",
  "tests/readers/{fetch,samples}.test.ts",
  "tests/work/{lock,slurm}.test.ts",
];

export default allBut(SLOW);
