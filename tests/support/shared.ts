import { existsSync } from "node:fs";
import { data } from "../../scripts/outside-data.js";

export const shared = data;

export const hasShared = existsSync(shared(""));
