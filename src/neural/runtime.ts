import { createRequire } from "node:module";
import type { InferenceSession, Tensor } from "onnxruntime-common";
import { UserError } from "../errors.js";
import { Graph, typeOf, type Elements } from "./graph.js";

export type Device = "cpu" | "cuda" | "webgpu";

export interface Feed {
  shape: number[];
  data: Elements;
}

/** An output left where it was made. It can be fed to another graph, and must be disposed of. */
export type Held = Tensor;

export interface Placement {
  device?: Device;
  /** One by default: workers share out the cores better, and sums keep one order on any machine. */
  threads?: number;
  /** The outputs to leave on the device, where the runtime can: it does for WebGPU, and not for CUDA. */
  held?: string[];
}

/** Runs a graph whose outputs are all floats. */
export type Session = (feeds: Record<string, Feed | Held>) => Promise<Record<string, Float32Array>>;
export type HoldingSession = (feeds: Record<string, Feed | Held>) => Promise<Record<string, Held>>;

/** Gives a graph's bytes, or the path of its file. */
type GraphSource = () => Uint8Array | string | Promise<Uint8Array | string>;

// The runtime reads this from the process's environment, which only the main thread can change.
// That thread imports this file before it gives any worker a unit that loads the runtime.
process.env.ORT_DISABLE_TELEMETRY = "1";

const firstLine = (error: unknown): string => (error as Error).message.trim().split("\n")[0];

function loadRuntime(): typeof import("onnxruntime-node") {
  try {
    return createRequire(import.meta.url)("onnxruntime-node");
  } catch (error) {
    throw new UserError(
      `ONNX Runtime does not load here (${firstLine(error)}). --recipe ngram works without it. If npm left it out, set ONNXRUNTIME_NODE_INSTALL=skip and install hustings again.`,
    );
  }
}

const ONLY_ERRORS = 3;

async function open(
  source: Uint8Array | string,
  { device = "cpu", threads = 1, held = [] }: Placement,
): Promise<{ run: HoldingSession; native: InferenceSession }> {
  const runtime = loadRuntime();
  runtime.env.logLevel = "error";
  const native = await runtime.InferenceSession.create(source as string, {
    executionProviders: [device],
    intraOpNumThreads: threads,
    interOpNumThreads: 1,
    // The pattern is one more block as large as all of a run's memory, and helps only runs of the same shape.
    enableMemPattern: false,
    extra: {
      session: { intra_op: { allow_spinning: "0" } },
      // GELU with the bias fused in is slower than the two apart.
      optimization: { disable_specified_optimizers: "BiasGeluFusion" },
    },
    logSeverityLevel: ONLY_ERRORS,
    ...(device === "webgpu" &&
      held.length > 0 && { preferredOutputLocation: Object.fromEntries(held.map((name) => [name, "gpu-buffer"])) }),
  });
  const tensor = (feed: Feed | Held): Tensor =>
    "shape" in feed ? new runtime.Tensor(typeOf(feed.data), feed.data as never, feed.shape) : feed;
  const run: HoldingSession = (feeds) =>
    native.run(Object.fromEntries(Object.entries(feeds).map(([name, feed]) => [name, tensor(feed)])));
  return { run, native };
}

const slots = new Map<string, { key: string } & Awaited<ReturnType<typeof open>>>();

/** This thread's session for `key`. A slot holds one session, so opening another in it frees the last. */
export async function holdingSession(
  slot: string,
  name: string,
  build: GraphSource,
  placement: Placement = {},
): Promise<HoldingSession> {
  const key = `${name} ${placement.device} ${placement.threads}`;
  const last = slots.get(slot);
  if (last?.key === key) return last.run;
  slots.delete(slot);
  await last?.native.release();
  const opened = await open(await build(), placement);
  slots.set(slot, { key, ...opened });
  return opened.run;
}

/** As `holdingSession`, with every output brought back as numbers. */
export async function session(slot: string, name: string, build: GraphSource, placement?: Placement): Promise<Session> {
  const run = await holdingSession(slot, name, build, placement);
  return async (feeds) =>
    Object.fromEntries(Object.entries(await run(feeds)).map(([output, { data }]) => [output, data as Float32Array]));
}

/** The runtime has no call that reads a device's memory, so a graph copies it. */
function copier(device: Device): Promise<Session> {
  const build = (): Uint8Array => {
    const graph = new Graph();
    graph.output("copy", graph.multiply(graph.input("original", "float32"), graph.input("one", "float32", [])));
    return graph.encode();
  };
  return session("copy", "", build, { device });
}

export const scalarFeed = (value: number): Feed => ({ shape: [], data: Float32Array.of(value) });

export async function numbersIn(tensor: Feed | Held): Promise<Float32Array> {
  if ("shape" in tensor || tensor.location === "cpu") return tensor.data as Float32Array;
  return (await (await copier("webgpu"))({ original: tensor, one: scalarFeed(1) })).copy;
}

export function release(tensor: Feed | Held | undefined): void {
  if (tensor && !("shape" in tensor)) tensor.dispose();
}

/** Refuses a device that is missing. The processor is never used in its place. */
export async function checkDevice(device: Device): Promise<void> {
  loadRuntime();
  try {
    await (
      await copier(device)
    )({ original: scalarFeed(1), one: scalarFeed(1) });
  } catch (error) {
    throw new UserError(
      `--device ${device} cannot be used here: ${firstLine(error)}\nSee docs/models.md for what it needs, or use --device cpu.`,
    );
  }
}
