import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const BESIDE_THE_CHECKOUT = fileURLToPath(new URL("../../shared/data", import.meta.url));

/** A file of the outside corpora: beside the checkout, or in the folder that `HUSTINGS_DATA` names. */
export const data = (path: string): string => resolve(process.env.HUSTINGS_DATA ?? BESIDE_THE_CHECKOUT, path);
