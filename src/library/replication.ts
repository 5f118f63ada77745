export type { JudgedClaim } from "../replication/judge.js";
export type { Replication, ReplicationInputs, ReplicationOptions } from "../replication/replicate.js";
export type { Verdict } from "../replication/rules.js";

// It loads every measure, which other users of the library should not wait for.
export const replicate: typeof import("../replication/replicate.js").replicate = async (...parameters) =>
  (await import("../replication/replicate.js")).replicate(...parameters);
