// What a row's role says of whether it is compared. A table states it, and a transcript's reader works it out.
import type { RawTurn } from "../corpus.js";

/** Roles from a transcript that describe the person, and that a speakers file or other evidence may outweigh. */
const PERSONAL_ROLES = new Set(["moderator", "participant", "unlisted"]);

/** A role in a table that makes its row compared. Like the names of columns, roles are in English. */
const CONTENDER =
  /^(?!.*\b(?:non|not|no|former|ex)\b)(?:(?:.* )?(?:candidate|challenger|nominee|contender|debater)s?(?: (?:for |\(|\d).*)?$|incumbent\b|participant$)/i;

/** Whether the row's role leaves it to the other rules to say if it is compared. */
export const isOpen = ({ role, speakerFrom }: RawTurn): boolean =>
  role === undefined || (speakerFrom === "label" && PERSONAL_ROLES.has(role));

export const isContender = ({ role = "" }: RawTurn): boolean => CONTENDER.test(role.trim());

export const mayContend = (row: RawTurn): boolean => (isOpen(row) ? row.role !== "moderator" : isContender(row));
