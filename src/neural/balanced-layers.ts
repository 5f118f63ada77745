// A frozen model whose products are balanced inside its weights, so that balancing costs nothing as it runs.
import { balancedBias, balanceRows, type Balance } from "./balance.js";
import type { Junction } from "./family.js";
import type { Graph, Value } from "./graph.js";
import { Layers, type DenseOptions, type Heads } from "./layers.js";
import { balancedLinears, someOutputs, type Arithmetic, type BiasedLayer } from "./linear.js";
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
function balancedWeights(weights: Weights, junctions: readonly BalancedJunction[]): Weights {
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
    if (!this.isBalanced(name)) return super.dense(name, x, options);
    return balancedLinears(this.graph, this.arithmetic, x, [this.layer(name)])[0];
  }

  /** Three products cost less than cutting up one. */
  override packedAttention(name: string, x: Value, heads: Heads): Value {
    if (!this.isBalanced(name)) return super.packedAttention(name, x, heads);
    const [layer, width] = [this.layer(name), heads.queries * heads.size];
    const parts = [0, width, 2 * width].map((first) => someOutputs(layer, first, width));
    const [query, key, value] = balancedLinears(this.graph, this.arithmetic, x, parts);
    return this.attention(query, key, value, heads);
  }

  private isBalanced(name: string): boolean {
    return this.junctions.some(({ product }) => product === name);
  }

  private layer(name: string): BiasedLayer {
    return { weight: this.weights.read(`${name}.weight`) as Matrix, bias: this.weights.read(`${name}.bias`).data };
  }
}
