// Finds how to balance a model, by letting it read random tokens. No corpus is involved, so a document's states do not
// depend on the other documents.
import { range } from "../stats/arrays.js";
import { seededRandom } from "../stats/random.js";
import type { Task } from "../work/task.js";
import { balanceOf } from "./balance.js";
import type { BalancedJunction } from "./balanced-layers.js";
import { compile, graphFile } from "./compile.js";
import type { Junction } from "./family.js";
import type { Value } from "./graph.js";
import { Layers, type DenseOptions } from "./layers.js";
import type { Arithmetic } from "./linear.js";
import type { Matrix } from "./matrix.js";
import type { Model } from "./model.js";
import { session } from "./runtime.js";
import { Safetensors } from "./safetensors.js";
import { openWeights } from "./weights.js";

const TOKENS = 384;

/** A tokenizer's early tokens are its common ones. This power of an even draw favours them. */
const SKEW = 4;

class MeasuredLayers extends Layers {
  override dense(name: string, x: Value, options?: DenseOptions): Value {
    this.graph.output(`least ${name}`, this.graph.reduce("Min", x, 1));
    this.graph.output(`most ${name}`, this.graph.reduce("Max", x, 1));
    return super.dense(name, x, options);
  }
}

export interface Calibration {
  revision: string;
  weightFiles: string[];
  junctions: Junction[];
  tokens: number;
  /** Where `compileCalibration` wrote the model. */
  folder: string;
}

export function planCalibration({ revision, weightFiles, architecture }: Model, folder: string): Calibration {
  const [junctions, tokens] = [architecture.junctions?.() ?? [], Math.min(TOKENS, architecture.positions)];
  return { revision, weightFiles, junctions, tokens, folder };
}

/** Writes a model that knows only the random tokens, and gives the extent of each product's inputs. */
export function compileCalibration({ architecture, weightFiles }: Model, arithmetic: Arithmetic, folder: string): void {
  const [{ embedding }, random] = [architecture, seededRandom(1)];
  const vocabulary = range(TOKENS).map(() => Math.floor(random() ** SKEW * architecture.vocabulary));
  compile(folder, (graph) => {
    const layers = new MeasuredLayers(graph, arithmetic, openWeights({ weightFiles, embedding, vocabulary }));
    architecture.trunk(layers, layers.embed(embedding, graph.input("ids", "int32", [1, "tokens"])));
  });
}

export const calibrate: Task<Calibration, BalancedJunction[]> = {
  name: "calibrate",
  module: import.meta.url,
  identity: ({ revision }) => revision,
  async run({ weightFiles, junctions, tokens, folder }) {
    const run = await session("model", folder, () => graphFile(folder));
    const found = await run({ ids: { shape: [1, tokens], data: Int32Array.from(range(tokens)) } });
    const weights = new Safetensors(weightFiles);
    return junctions.map((junction) => {
      const [least, most] = ["least", "most"].map((end) => found[`${end} ${junction.product}`]);
      return { ...junction, ...balanceOf({ least, most }, weights.read(`${junction.product}.weight`) as Matrix) };
    });
  },
};
