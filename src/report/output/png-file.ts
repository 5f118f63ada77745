import { Piscina } from "piscina";
import { packageFile } from "../../package.js";

// Its binary is an optional package, which `npm install --omit=optional` leaves out along with ONNX Runtime.
const renderer = await import("@resvg/resvg-js").catch(() =>
  process.emitWarning(
    "Figures get no PNG, since @resvg/resvg-js does not load. Install without --omit=optional, and delete figures/.",
  ),
);

/**
 * resvg draws on threads of its own, but encodes on the one that calls it. So a worker calls it, and is given every
 * figure at once: the main thread is too busy with the tables to hand them out.
 */
const startWorker = (): Piscina<string, Uint8Array> =>
  new Piscina({
    filename: packageFile("dist/report/output/png-worker.js"),
    minThreads: 1,
    maxThreads: 1,
    concurrentTasksPerWorker: Number.MAX_SAFE_INTEGER,
    atomics: "disabled",
    // Some of Node's flags, such as --input-type, stop a worker from starting.
    execArgv: [],
  });

let worker: Piscina<string, Uint8Array> | undefined;
let unfinished = 0;

/** A figure's PNG. The worker ends with its last figure, which frees the images. */
export async function pngFile(svg: string): Promise<Buffer | undefined> {
  if (!renderer) return undefined;
  const own = (worker ??= startWorker());
  unfinished++;
  try {
    return Buffer.from(await own.run(svg));
  } finally {
    if (--unfinished === 0) {
      worker = undefined;
      await own.destroy();
    }
  }
}
