import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Runner } from "../work/runner.js";
import { SCRATCH } from "../work/store.js";
import { Graph, type WeightSink } from "./graph.js";
import { chooseArithmetic, type Arithmetic, type Precision } from "./linear.js";
import type { Model } from "./model.js";
import type { Device } from "./runtime.js";

const WEIGHTS_FILE = "graph.weights";
const ALIGNMENT = 64;
const LARGEST_WRITE = 2 ** 30;

export const graphFile = (folder: string): string => join(folder, "graph.onnx");

/** A `runner` with a cluster may run the graph on any processor, so a probe of this one says nothing. */
export async function modelArithmetic(
  { architecture }: Model,
  precision: Precision,
  device: Device = "cpu",
  runner?: Runner,
): Promise<Arithmetic> {
  if (device !== "cpu") return "plain";
  if (precision === "int8" && !architecture.suitsTokenScales) return "blocks";
  return precision === "int8" && runner?.cluster ? "unsigned" : chooseArithmetic(precision);
}

/** Writes a graph as ONNX. Its weights go in a file of their own, which all threads map. */
export function compile<Built>(folder: string, build: (graph: Graph) => Built): Built {
  mkdirSync(folder, { recursive: true });
  const weightsFile = join(folder, WEIGHTS_FILE);
  writeFileSync(weightsFile, "");
  let written = 0;
  const sink: WeightSink = (bytes) => {
    const offset = Math.ceil(written / ALIGNMENT) * ALIGNMENT;
    appendFileSync(weightsFile, new Uint8Array(offset - written));
    for (let at = 0; at < bytes.length; at += LARGEST_WRITE)
      appendFileSync(weightsFile, bytes.subarray(at, at + LARGEST_WRITE));
    written = offset + bytes.length;
    return { location: WEIGHTS_FILE, offset };
  };
  const graph = new Graph(sink);
  const built = build(graph);
  writeFileSync(graphFile(folder), graph.encode());
  return built;
}

/** A graph that is compiled only if some unit needs it. */
export interface Compiled {
  folder: string;
  prepare(): Promise<void>;
}

export type Compiler = (write: (folder: string) => void) => Compiled;

/** Lends `use` some threads, and room for compiled models, which are large and quick to make and so are not kept. */
export async function withCompiler<Result>(
  threads: Runner,
  use: (compiler: Compiler) => Promise<Result>,
): Promise<Result> {
  const room = threads.store.path(`${SCRATCH}/compiled-${randomUUID()}`);
  try {
    return await use((write) => {
      const folder = join(room, randomUUID());
      let written: Promise<void> | undefined;
      return { folder, prepare: () => (written ??= Promise.resolve(write(folder))) };
    });
  } finally {
    // Ending the threads unmaps the weights, without which Windows would not delete them.
    await threads.close();
    // A cluster's jobs may outlive this run, so there the room is cleared once none is left.
    if (!threads.cluster) rmSync(room, { recursive: true, force: true });
  }
}
