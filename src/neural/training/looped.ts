// Many steps in one run of one graph. The runtime's Node binding copies every output, and cannot leave one on a CUDA
// device; inside a loop the weights, the gradients and the optimiser's state stay where they are.
import { compile, graphFile } from "../compile.js";
import type { Graph, Value } from "../graph.js";
import { readingFeeds, readingInputs, type Reading, type ReadingValues } from "../losses.js";
import { holdingSession, type Feed } from "../runtime.js";
import { buildUpdate, PARTS, SETTINGS, stateName, type Settings } from "./adamw.js";
import { after, before, replaceState, stateFeeds, type Engine } from "./engine.js";
import { buildGradient, type Blueprint } from "./learner.js";
import type { Parameter } from "./training-layers.js";

const LOSS = "loss so far";
const totalOf = (name: string): Value => `total:${name}`;

function buildSteps(graph: Graph, blueprint: Blueprint): Parameter[] {
  const all = readingInputs(graph, blueprint.learner.labels);
  const [stepEdges, tokenEdges, keptEdges] = ["step", "token", "kept"].map((name) =>
    graph.input(`${name} edges`, "int64", [`${name} edges`, 1]),
  );
  const span = (edges: Value, index: Value): Value[] =>
    [index, graph.add(index, graph.constant(BigInt64Array.of(1n), []))].map((at) => graph.op("Gather", [edges, at]));
  const readingAt = (index: Value): ReadingValues => {
    const [tokens, kept] = [tokenEdges, keptEdges].map((edges) => span(edges, index));
    const cut = (x: Value, [start, end]: Value[]): Value => graph.slice(x, start, end, 1);
    const labels = all.labels && cut(all.labels, tokens);
    return { ids: cut(all.ids, tokens), labels, kept: cut(all.kept, kept), targets: cut(all.targets, kept) };
  };

  let parameters: Parameter[] = [];
  const { carried, kept } = graph.loop(graph.input("steps", "int64", []), (step) => {
    const declare = ({ name, shape }: Parameter): Value =>
      PARTS.map((part) => stateName(part, name)).map((each) =>
        step.carry(each, graph.input(before(each), "float32", shape), shape),
      )[0];
    const [first, end] = span(stepEdges, step.turn).map((edge) => graph.op("Squeeze", [edge]));
    const { carried: totals } = graph.loop(graph.subtract(end, first), ({ turn, carry }) => {
      const gradient = buildGradient(graph, blueprint, readingAt(graph.add(first, turn)), declare);
      ({ parameters } = gradient);
      const terms = gradient.slopes.map((slope, place) => [totalOf(parameters[place].name), slope]);
      terms.unshift([LOSS, gradient.loss]);
      return { carried: new Map(terms.map(([name, term]) => [name, graph.add(term, carry(name, graph.scalar(0)))])) };
    });
    const settings = SETTINGS.map((name) => [
      name,
      graph.op("Gather", [graph.input(name, "float32", ["steps"]), step.turn]),
    ]);
    const slopes = parameters.map(({ name }) => totals.get(totalOf(name))!);
    const { state, norm } = buildUpdate(graph, parameters, slopes, Object.fromEntries(settings) as Settings<Value>);
    return { carried: state, kept: [totals.get(LOSS)!, norm] };
  });
  for (const [name, value] of carried) graph.output(after(name), value);
  graph.output("losses", kept[0]);
  graph.output("norms", kept[1]);
  return parameters;
}

/** Where each of some lengths begins, end to end, and where the last one ends. */
function edges(lengths: readonly number[]): Feed {
  const data = new BigInt64Array(lengths.length + 1);
  lengths.forEach((length, at) => (data[at + 1] = data[at] + BigInt(length)));
  return { shape: [data.length, 1], data };
}

function endToEnd(readings: readonly Reading[]): Reading {
  const join = (part: keyof Reading): Int32Array => Int32Array.from(readings.flatMap((reading) => [...reading[part]!]));
  return {
    ids: join("ids"),
    kept: join("kept"),
    targets: join("targets"),
    labels: readings[0].labels && join("labels"),
  };
}

export const looped: Engine = {
  compile: (blueprint, folder) => compile(folder, (graph) => buildSteps(graph, blueprint)),

  async run(state, steps, { folder, placement }) {
    const run = await holdingSession("model", folder, () => graphFile(folder), placement);
    const readings = steps.flatMap((step) => step.readings);
    const settings = SETTINGS.map((name) => [
      name,
      { shape: [steps.length], data: Float32Array.from(steps, (step) => step.settings[name]) },
    ]);
    const outputs = await run({
      ...stateFeeds(state, before),
      ...readingFeeds(endToEnd(readings)),
      ...Object.fromEntries(settings),
      steps: { shape: [], data: BigInt64Array.of(BigInt(steps.length)) },
      "step edges": edges(steps.map((step) => step.readings.length)),
      "token edges": edges(readings.map(({ ids }) => ids.length)),
      "kept edges": edges(readings.map(({ kept }) => kept.length)),
    });
    replaceState(state, outputs);
    return { losses: outputs.losses.data as Float32Array, norms: outputs.norms.data as Float32Array };
  },
};
