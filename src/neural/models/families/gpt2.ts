import { range } from "../../../stats/arrays.js";
import { GELU_FLOOR } from "../../layers/layers.js";
import type { Value } from "../../onnx/graph.js";
import type { Family } from "../family.js";

export const gpt2: Family = (config) => {
  const isExact = config.oneOf("activation_function", "gelu_new", "gelu") === "gelu";
  config.oneOf("scale_attn_weights", true);
  config.oneOf("scale_attn_by_inverse_layer_idx", false);
  config.oneOf("add_cross_attention", false);
  const depth = config.number("n_layer", 12);
  const width = config.number("n_embd", 768);
  const count = config.number("n_head", 12);
  const heads = { queries: count, keys: count, size: width / count };
  const epsilon = config.number("layer_norm_epsilon", 1e-5);

  return {
    depth,
    width,
    vocabulary: config.number("vocab_size", 50257),
    positions: config.number("n_positions", 1024),
    startToken: config.number("bos_token_id", 50256),
    layerWeights: depth * width * (4 * width + 2 * config.number("n_inner", 4 * width)),
    embedding: "wte.weight",
    suitsTokenScales: true,
    pairs: () =>
      range(depth).flatMap((layer) => [
        { product: `h.${layer}.attn.c_attn`, source: `h.${layer}.ln_1`, first: 0 },
        { product: `h.${layer}.attn.c_proj`, source: `h.${layer}.attn.c_attn`, first: 2 * width },
        { product: `h.${layer}.mlp.c_fc`, source: `h.${layer}.ln_2`, first: 0 },
      ]),
    trunk(layers, embedded) {
      const { graph } = layers;
      const norm = (name: string, x: Value): Value => layers.layerNorm(name, x, epsilon);
      const dense = (name: string, x: Value, floor?: number): Value =>
        layers.dense(name, x, { inputsFirst: true, floor });

      let x = graph.add(embedded, layers.embed("wpe.weight", layers.positions(embedded))); // [1, tokens, width]
      for (let layer = 0; layer < depth; layer++) {
        const block = `h.${layer}`;
        const attended = layers.packedAttention(`${block}.attn.c_attn`, norm(`${block}.ln_1`, x), heads); // [1, tokens, width]
        x = graph.add(x, dense(`${block}.attn.c_proj`, attended));

        const widened = dense(`${block}.mlp.c_fc`, norm(`${block}.ln_2`, x)); // [1, tokens, 4 × width]
        x = graph.add(x, dense(`${block}.mlp.c_proj`, layers.gelu(widened, isExact), GELU_FLOOR));
      }
      return norm("ln_f", x);
    },
  };
};
