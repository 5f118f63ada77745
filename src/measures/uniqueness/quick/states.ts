import type { Precision } from "../../../neural/linear.js";
import { zeros, type Matrix } from "../../../neural/matrix.js";
import type { Device } from "../../../neural/runtime.js";
import { runTrunk, type Window } from "../../../neural/trunk.js";
import { sum } from "../../../stats/arrays.js";
import type { Task } from "../../../work/task.js";

/** Hidden states as stored: a state is `offset + scale × code` in each dimension. */
export interface States {
  codes: Uint8Array | Float32Array;
  offset: Float32Array;
  scale: Float32Array;
  count: number;
  sums: Float64Array;
  squares: Float64Array;
}

/** In 8 bits, each dimension spans its own range: a few are a hundred times wider than the rest. */
export function packStates({ shape: [count, width], data }: Matrix, precision: Precision): States {
  const [sums, squares] = [new Float64Array(width), new Float64Array(width)];
  const [least, most] = [data.slice(0, width), data.slice(0, width)];
  for (let at = 0; at < data.length;) {
    for (let d = 0; d < width; d++, at++) {
      const value = data[at];
      sums[d] += value;
      squares[d] += value * value;
      if (value < least[d]) least[d] = value;
      if (value > most[d]) most[d] = value;
    }
  }
  if (precision === "fp32")
    return {
      codes: data,
      offset: new Float32Array(width),
      scale: new Float32Array(width).fill(1),
      count,
      sums,
      squares,
    };

  const scale = most.map((top, d) => (top - least[d]) / 255 || 1);
  const steps = scale.map((size) => 1 / size);
  const codes = new Uint8Array(data.length);
  for (let at = 0; at < data.length;) {
    for (let d = 0; d < width; d++, at++) codes[at] = (data[at] - least[d]) * steps[d] + 0.5;
  }
  return { codes, offset: least, scale, count, sums, squares };
}

interface StatesInput {
  windows: Window[];
  revision: string;
  precision: Precision;
  device: Device;
  /** Where the compiled model is. */
  folder: string;
}

/** Runs the frozen model over some windows. No label is involved, so the result outlasts changes to the speakers. */
export const frozenStates: Task<StatesInput, States> = {
  name: "frozenStates",
  module: import.meta.url,
  identity: (input) => ({ ...input, folder: undefined }),
  weight: ({ windows }) => sum(windows.map(({ ids }) => ids.length)),
  async run({ windows, precision, device, folder }) {
    let all: Matrix | undefined;
    let filled = 0;
    for (const window of windows) {
      const { shape, data } = await runTrunk(folder, window, device);
      all ??= zeros(sum(windows.map(({ kept }) => kept.length)), shape[1]);
      all.data.set(data, filled);
      filled += data.length;
    }
    return packStates(all!, precision);
  },
};
