// Loaded with --import. FAIL_AT=N cuts the main thread's Nth change to the disk off half way.
// Then the process is killed or, with FAIL_BY=ENOSPC, that and every later write finds the disk full.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import process from "node:process";
import { isMainThread } from "node:worker_threads";

const { FAIL_AT, FAIL_BY } = process.env;
let changes = 0;
let isInside = false;

function failing(name) {
  const real = fs[name];
  const writes = name.endsWith("FileSync");
  fs[name] = (path, ...rest) => {
    if (isInside || (name === "mkdirSync" && fs.existsSync(path))) return real(path, ...rest);
    isInside = true;
    try {
      if (++changes < Number(FAIL_AT)) return real(path, ...rest);
      if (writes) real(path, rest[0].slice(0, rest[0].length >> 1), rest[1]);
      if (!FAIL_BY) process.kill(process.pid, "SIGKILL");
      throw Object.assign(new Error(FAIL_BY), { code: FAIL_BY, syscall: writes ? "write" : "mkdir" });
    } finally {
      isInside = false;
    }
  };
}

if (isMainThread) {
  ["writeFileSync", "appendFileSync", "mkdirSync", ...(FAIL_BY ? [] : ["renameSync", "rmSync"])].forEach(failing);
  syncBuiltinESMExports();
}
