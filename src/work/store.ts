import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { UserError } from "../errors.js";
import { writeWhole } from "./files.js";

/** The name of a cached value, relative to the cache's folder, so that a study can be moved. */
export type Stored<Value> = string & { readonly value?: Value };

const CHECKSUM_BYTES = 20;

const checksum = (body: Buffer): Buffer => createHash("sha1").update(body).digest();

/** A folder of checksummed values. A damaged entry counts as missing, and so is made again. */
export class Store {
  constructor(readonly folder: string) {}

  has(name: Stored<unknown>): boolean {
    return this.readBody(name) !== undefined;
  }

  find<Value>(name: Stored<Value>): Value | undefined {
    const body = this.readBody(name);
    return body && deserialize(body);
  }

  load<Value>(name: Stored<Value>): Value {
    const value = this.find(name);
    if (value === undefined) throw new UserError(`${this.path(name)} was changed during the run. Run it again.`);
    return value;
  }

  save<Value>(name: Stored<Value>, value: Value): void {
    const body = serialize(value);
    // The checksum catches a write lost to a power cut, so there is no need to wait for the disk.
    writeWhole(this.path(name), Buffer.concat([checksum(body), body]), { flush: false });
  }

  path(name: Stored<unknown>): string {
    return join(this.folder, name);
  }

  private readBody(name: Stored<unknown>): Buffer | undefined {
    try {
      const bytes = readFileSync(this.path(name));
      const body = bytes.subarray(CHECKSUM_BYTES);
      return checksum(body).equals(bytes.subarray(0, CHECKSUM_BYTES)) ? body : undefined;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
      throw error;
    }
  }
}
