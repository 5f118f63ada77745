// A few of a product's inputs are far wider than the rest, and would leave those no room in 8 bits. Centring each input
// and sharing its width with its row of weights changes no result, and lets one scale serve all the tokens of a run.
// The idea is that of Xiao et al., "SmoothQuant", 2022.
import { dot } from "../stats/arrays.js";
import { row, type Matrix } from "./matrix.js";

/** The values that each dimension usually takes. */
export type Extent = Record<"least" | "most", Float32Array>;

/** A balanced product takes `(input - centre) / spread`, and has `shift` added to its bias. */
export interface Balance {
  centre: Float32Array;
  spread: Float32Array;
  shift: Float32Array;
}

// The loops over one row stand alone, where the engine compiles them well.
export function addMultiple(totals: Float64Array, values: Float32Array, factor: number): void {
  for (let at = 0; at < values.length; at++) totals[at] += values[at] * factor;
}

function scale(values: Float32Array, factor: number): void {
  for (let at = 0; at < values.length; at++) values[at] *= factor;
}

/** `weight` is [inputs, outputs]. */
export function balanceOf({ least, most }: Extent, weight: Matrix): Balance {
  const centre = least.map((low, input) => (low + most[input]) / 2);
  const shift = new Float64Array(weight.shape[1]);
  const spread = least.map((low, input) => {
    const weights = row(weight, input);
    addMultiple(shift, weights, centre[input]);
    const [inputSize, weightSize] = [most[input] - low, Math.sqrt(dot(weights, weights) / weights.length)];
    return inputSize > 0 && weightSize > 0 ? Math.sqrt(inputSize / weightSize) : 1;
  });
  return { centre, spread, shift: Float32Array.from(shift) };
}

export const balancedBias = (bias: Float32Array, { shift }: Balance): Float32Array =>
  bias.map((value, output) => value + shift[output]);

/** Changes `weight` in place. */
export function balanceRows(weight: Matrix, { spread }: Balance): void {
  spread.forEach((factor, input) => scale(row(weight, input), factor));
}
