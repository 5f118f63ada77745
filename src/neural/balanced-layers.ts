// A frozen model whose products are balanced inside its weights, so that balancing costs nothing as it runs.
import { causalAttention } from "./attention.js";
import { balancedBias, balanceRows, type Balance } from "./balance.js";
import type { Junction } from "./family.js";
import type { Graph, Value } from "./graph.js";
import { Layers, type DenseOptions, type Heads } from "./layers.js";
import { balancedLinears, hasTokenScales, type Arithmetic } from "./linear.js";
import { someColumns, type Matrix } from "./matrix.js";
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
    if (!this.junctionOf(name)) return super.dense(name, x, options);
    return balancedLinears(this.graph, this.arithmetic, x, [this.layer(name)])[0];
  }

  /** Three products cost less than cutting up one. */
  override packedAttention(name: string, x: Value, heads: Heads): Value {
    const junction = this.junctionOf(name);
    if (!junction) return super.packedAttention(name, x, heads);
    const [{ graph, arithmetic, blocks }, { weight, bias }, width] = [
      this,
      this.layer(name),
      heads.queries * heads.size,
    ];
    // The keys' own bias adds the same to all of a query's products, so it changes nothing and would take room in 8 bits.
    bias.set(junction.shift.subarray(width, 2 * width), width);
    const parts = [0, width, 2 * width].map((first) => ({
      weight: someColumns(weight, first, width),
      bias: bias.slice(first, first + width),
    }));
    const coding = hasTokenScales(arithmetic) ? arithmetic : undefined;
    const attending = { heads: heads.queries, size: heads.size, blocks, coding };
    return causalAttention(graph, balancedLinears(graph, arithmetic, x, parts), attending);
  }

  private junctionOf(name: string): BalancedJunction | undefined {
    return this.junctions.find(({ product }) => product === name);
  }

  private layer(name: string): { weight: Matrix; bias: Float32Array } {
    return { weight: this.weights.read(`${name}.weight`) as Matrix, bias: this.weights.read(`${name}.bias`).data };
  }
}
