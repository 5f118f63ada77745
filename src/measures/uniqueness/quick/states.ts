import type { Extent } from "../../../neural/balance.js";
import type { Precision } from "../../../neural/linear.js";
import { row, zeros, type Matrix } from "../../../neural/matrix.js";
import type { Device } from "../../../neural/runtime.js";
import { runTrunk, type Window } from "../../../neural/trunk.js";
import { sum } from "../../../stats/arrays.js";
import type { Task } from "../../../work/task.js";

/** Hidden states as stored: a state is `offset + scale × code` in each dimension. */
export interface States extends Extent {
  codes: Uint8Array | Float32Array;
  offset: Float32Array;
  scale: Float32Array;
}

// The loops over one state stand alone, where the engine compiles them well.
function extend({ least, most }: Extent, state: Float32Array): void {
  for (let d = 0; d < state.length; d++) {
    const value = state[d];
    if (value < least[d]) least[d] = value;
    if (value > most[d]) most[d] = value;
  }
}

function packState(state: Float32Array, least: Float32Array, steps: Float32Array, codes: Uint8Array, to: number): void {
  for (let d = 0; d < state.length; d++) codes[to + d] = (state[d] - least[d]) * steps[d] + 0.5;
}

/** In 8 bits, each dimension spans its own range: a few are a hundred times wider than the rest. */
function packStates(states: Matrix, precision: Precision): States {
  const [count, width] = states.shape;
  const extent = { least: row(states, 0).slice(), most: row(states, 0).slice() };
  for (let at = 0; at < count; at++) extend(extent, row(states, at));
  if (precision === "fp32")
    return { codes: states.data, offset: new Float32Array(width), scale: new Float32Array(width).fill(1), ...extent };

  const { least, most } = extent;
  const scale = most.map((top, d) => (top - least[d]) / 255 || 1);
  const [steps, codes] = [scale.map((size) => 1 / size), new Uint8Array(count * width)];
  for (let at = 0; at < count; at++) packState(row(states, at), least, steps, codes, at * width);
  return { codes, offset: least, scale, ...extent };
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
