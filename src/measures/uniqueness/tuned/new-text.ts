import { withCompiler } from "../../../neural/compile.js";
import { range } from "../../../stats/arrays.js";
import type { Sentence } from "../../../text/sentence.js";
import type { Runner } from "../../../work/runner.js";
import { FITS, type Design } from "../design.js";
import type { Instrument } from "../instrument.js";
import type { NewLosses } from "../tally.js";
import type { FittedModels } from "./recipe.js";
import { learnerOf, openScorer, scoringThreads } from "./scorer.js";
import { writeScript } from "./script.js";
import { bySentence, planStretches } from "./stretches.js";
import type { Tuning } from "./tuning.js";

/** Scores a text under every label. Where two models were trained, a token's loss is the mean of theirs. */
export async function scoreNewByTuning(
  read: readonly Sentence[],
  { items, speakers }: Design,
  { runs, vocabulary, tuning }: FittedModels & { tuning: Tuning },
  instrument: Instrument,
  runner: Runner,
): Promise<NewLosses> {
  const script = writeScript(read, speakers, { model: instrument.model, tuning, known: vocabulary });
  const claims = new Map(items.map(({ sentence, label }) => [sentence, label]));
  const labelOf = (sentence: Sentence): number => claims.get(sentence.index) ?? script.labelOf(sentence);
  const stretches = planStretches(script, { read, items, measured: speakers.length }, labelOf, tuning);
  const swaps = range(speakers.length).flatMap((label) => stretches.map((stretch) => ({ stretch, label })));

  const [threads, columns] = [scoringThreads(runner, instrument, script), FITS.length * speakers.length];
  const tokens = items.map(({ sentence }) => script.tokensOf(read[sentence]).map(script.decode));
  const tables = new Map(items.map((item, place) => [item, new Float32Array(tokens[place].length * columns)]));
  await withCompiler(threads, async (compiler) => {
    for (const run of runs) {
      const score = await openScorer(run, learnerOf(instrument, script, tuning), instrument, { compiler, threads });
      const scored = await score(swaps, "Scoring every label");
      swaps.forEach(({ stretch, label }, swap) => {
        for (const [item, losses] of bySentence(stretch, scored[swap]))
          losses.forEach((loss, token) => (tables.get(item)![token * columns + label] += loss / runs.length));
      });
    }
  });
  return { losses: [...tables.values()], tokens };
}
