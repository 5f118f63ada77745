// A frozen model whose products are balanced inside its weights, so that balancing costs nothing as it runs.
import { balancedBias, balanceRows, type Balance } from "./balance.js";
import type { Junction } from "./family.js";
import type { Graph, Value } from "./graph.js";
import { Layers, type DenseOptions } from "./layers.js";
import { balancedLinear, type Arithmetic } from "./linear.js";
import type { Matrix } from "./matrix.js";
import type { FloatTensor } from "./safetensors.js";
import type { Weights } from "./weights.js";

export type BalancedJunction = Junction & Balance;

/** Has a source's weight or bias give what its product takes. */
function narrowOutputs({ shape, data }: FloatTensor, isBias: boolean, junction: BalancedJunction): void {
  const { first, centre, spread } = junction;
  for (let start = first; start < data.length; start += shape.at(-1)!)
    for (let d = 0; d < spread.length; d++) data[start + d] = (data[start + d] - (isBias ? centre[d] : 0)) / spread[d];
}

/** Other weights for the same function. */
export function balancedWeights(weights: Weights, junctions: readonly BalancedJunction[]): Weights {
  return {
    has: (name) => weights.has(name),
    shapeOf: (name) => weights.shapeOf(name),
    read(name) {
      const [tensor, isBias] = [weights.read(name), name.endsWith(".bias")];
      const layer = name.slice(0, name.lastIndexOf("."));
      const own = junctions.find(({ product }) => product === layer);
      if (own && isBias) tensor.data = balancedBias(tensor.data, own);
      else if (own) balanceRows(tensor as Matrix, own);
      for (const junction of junctions) if (junction.source === layer) narrowOutputs(tensor, isBias, junction);
      return tensor;
    },
  };
}

export class BalancedLayers extends Layers {
  constructor(
    graph: Graph,
    arithmetic: Arithmetic,
    weights: Weights,
    private readonly junctions: readonly BalancedJunction[],
  ) {
    super(graph, arithmetic, balancedWeights(weights, junctions));
  }

  override dense(name: string, x: Value, options?: DenseOptions): Value {
    if (!this.junctions.some(({ product }) => product === name)) return super.dense(name, x, options);
    const [weight, bias] = ["weight", "bias"].map((part) => this.weights.read(`${name}.${part}`));
    return balancedLinear(this.graph, this.arithmetic, x, { weight, bias: bias.data });
  }
}
