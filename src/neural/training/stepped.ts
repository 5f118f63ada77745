// One run of a graph for each reading, and one for each update. WebGPU has no loops, but can hold tensors between runs.
import { compile, graphFile } from "../compile.js";
import { Graph, type Value } from "../graph.js";
import { readingFeeds, readingInputs, type Reading } from "../losses.js";
import { holdingSession, release, scalarFeed } from "../runtime.js";
import { buildUpdate, SETTINGS, type Settings, type Tensors } from "./adamw.js";
import { after, before, replaceState, stateFeeds, stateNames, type CompiledTraining, type Engine } from "./engine.js";
import { buildGradient } from "./learner.js";
import type { Parameter } from "./training-layers.js";

const slopeOf = (name: string): Value => `slope:${name}`;

/** The sum of some readings' losses, and its slope along each parameter, in their order. */
export async function gradientOf(
  weights: Tensors,
  readings: readonly Reading[],
  { folder, parameters, placement }: CompiledTraining,
): Promise<{ loss: number; slopes: Tensors }> {
  const names = parameters.map(({ name }) => name);
  const run = await holdingSession("model", folder, () => graphFile(folder), {
    ...placement,
    held: names.map(slopeOf),
  });
  const slopes: Tensors = Object.fromEntries(names.map((name) => [name, scalarFeed(0)]));
  let loss = 0;
  for (const reading of readings) {
    const totals = Object.fromEntries(names.map((name) => [before(slopeOf(name)), slopes[name]]));
    const outputs = await run({ ...weights, ...totals, ...readingFeeds(reading) });
    for (const name of names) {
      release(slopes[name]);
      slopes[name] = outputs[slopeOf(name)];
    }
    loss += outputs.loss.data[0] as number;
  }
  return { loss, slopes };
}

function updateGraph(parameters: readonly Parameter[]): Uint8Array {
  const graph = new Graph();
  for (const name of stateNames(parameters)) graph.input(name, "float32");
  const slopes = parameters.map(({ name, shape }) => graph.input(slopeOf(name), "float32", shape));
  const settings = Object.fromEntries(SETTINGS.map((name) => [name, graph.input(name, "float32", [])]));
  const { state, norm } = buildUpdate(graph, parameters, slopes, settings as Settings<Value>);
  for (const [name, value] of state) graph.output(after(name), value);
  graph.output("norm", norm);
  return graph.encode();
}

export const stepped: Engine = {
  compile: (blueprint, folder) =>
    compile(folder, (graph) => {
      const reading = readingInputs(graph, blueprint.learner.labels);
      const declare = ({ name, shape }: Parameter): Value => graph.input(name, "float32", shape);
      const { parameters, slopes, loss } = buildGradient(graph, blueprint, reading, declare);
      parameters.forEach(({ name }, place) =>
        graph.output(slopeOf(name), graph.add(slopes[place], graph.input(before(slopeOf(name)), "float32"))),
      );
      graph.output("loss", loss);
      return parameters;
    }),

  async run(state, steps, compiled) {
    const { folder, parameters, placement } = compiled;
    const held = stateNames(parameters).map(after);
    const update = await holdingSession("optimiser", folder, () => updateGraph(parameters), { ...placement, held });
    const [losses, norms]: number[][] = [[], []];
    for (const { readings, settings } of steps) {
      const { loss, slopes } = await gradientOf(state.weights, readings, compiled);
      const outputs = await update({
        ...stateFeeds(state, (name) => name),
        ...Object.fromEntries(Object.entries(slopes).map(([name, slope]) => [slopeOf(name), slope])),
        ...Object.fromEntries(SETTINGS.map((name) => [name, scalarFeed(settings[name])])),
      });
      Object.values(slopes).forEach(release);
      replaceState(state, outputs);
      losses.push(loss);
      norms.push(outputs.norm.data[0] as number);
    }
    return { losses, norms };
  },
};
