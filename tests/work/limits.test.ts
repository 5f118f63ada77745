import { expect, test, vi } from "vitest";
import { memoryForWorkers, usableCores } from "../../src/work/limits.js";
import { scratch } from "../support/files.js";

const GB = 2 ** 30;

vi.mock("node:os", async (original) => ({
  ...(await original()),
  availableParallelism: () => 64,
  totalmem: () => 256 * 2 ** 30,
}));

test.each([
  ["no control groups", "", {}, 64, 256],
  ["no limits", "0::/a", { "a/cpu.max": "max 100000", "a/memory.max": "max" }, 64, 256],
  ["a container", "0::/", { "cpu.max": "250000 100000", "memory.max": 8 * GB }, 3, 8],
  ["a part of a core", "0::/", { "cpu.max": "25000 100000", "memory.high": 3 * GB }, 1, 3],
  [
    "limits on the groups above",
    "0::/job/step/task",
    { "job/cpu.max": "400000 100000", "job/step/memory.max": 6 * GB, "job/step/task/memory.max": "max" },
    4,
    6,
  ],
  [
    "version 1, where a container sees its own group as the root",
    "5:memory:/docker/a\n4:cpu,cpuacct:/docker/a\n3:cpuset:/",
    { "cpu/cpu.cfs_quota_us": 200000, "cpu/cpu.cfs_period_us": 100000, "memory/memory.limit_in_bytes": 4 * GB },
    2,
    4,
  ],
  [
    "version 1 with no limits",
    "5:memory:/\n4:cpu:/",
    { "cpu/cpu.cfs_quota_us": -1, "cpu/cpu.cfs_period_us": 100000, "memory/memory.limit_in_bytes": 2n ** 63n - 4096n },
    64,
    256,
  ],
])("%s", (_, groups, limits, cores, gigabytes) => {
  const files = Object.entries(limits).map(([file, limit]) => [`sys/fs/cgroup/${file}`, `${limit}\n`]);
  const root = scratch({ "proc/self/cgroup": `${groups}\n`, ...Object.fromEntries(files) });
  expect([usableCores(root), memoryForWorkers(root)]).toEqual([cores, (gigabytes - 1) * GB]);
});
