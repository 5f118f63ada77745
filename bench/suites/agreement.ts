// How far the recipes agree on the speakers of three corpora, or those that `HUSTINGS_CORPORA` lists. Some hours.
// The paper recipe is among them only on the GPU that `HUSTINGS_DEVICE` names. Its values are then saved beside this
// folder, so that the default can be set against them later without one.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sampleCorrelation } from "simple-statistics";
import { batches, compareText, groupBy } from "../../dist/stats/arrays.js";
import { byRecipe, cost, data, device, hustings, scratch, show } from "../harness.js";
import { showAgreement, showSpeakers, speakersOf } from "../studies.js";
import { readTurns } from "../text-accuracy.js";

const CAMPAIGN_CHARACTERS = 200_000;

// Each candidate's last speeches, in about equal amounts.
const speeches = readTurns(data("campaign/campaign-2008-2020.jsonl.gz")).sort((a, b) => compareText(b.date!, a.date!));
const sample = [...groupBy(speeches, ({ speaker }) => speaker).values()].flatMap(
  (own) => batches(own, ({ text }) => text.length, CAMPAIGN_CHARACTERS)[0],
);
writeFileSync(join(scratch, "campaigns.jsonl"), sample.map((row) => JSON.stringify(row)).join("\n"));

const CORPORA = {
  debates: ["analyze", data("debates/turns.jsonl.gz")],
  addresses: ["demo"],
  campaigns: ["analyze", "campaigns.jsonl"],
};
const chosen = process.env.HUSTINGS_CORPORA?.split(",") ?? Object.keys(CORPORA);

/** Each of the paper recipe's figures, and the one of another recipe that it is set against. */
const COUNTERPARTS = { uniqueness: "uniqueness", sentence_mean: "sentence_mean", held_out: "uniqueness" } as const;
type Figure = keyof typeof COUNTERPARTS;
type Values = Record<string, Record<Figure, number>>;

const valuesOf = (study: string): Values =>
  Object.fromEntries(
    speakersOf(study).map(({ speaker, uniqueness, sentence_mean, held_out }) => [
      speaker,
      { uniqueness, sentence_mean, held_out },
    ]),
  );

function correlation(own: Values, other: Values, figure: Figure = "uniqueness"): number {
  const both = Object.keys(own).filter((speaker) => typeof other[speaker]?.[figure] === "number");
  if (both.length < 2) return NaN;
  return sampleCorrelation(
    both.map((speaker) => own[speaker][COUNTERPARTS[figure]]),
    both.map((speaker) => other[speaker][figure]),
  );
}

for (const [study, command] of Object.entries(CORPORA).filter(([name]) => chosen.includes(name))) {
  const saved = new URL(`../paper-${study}.json`, import.meta.url);
  for (const recipe of device === "cpu" ? ["lora", "tuned"] : ["paper", "lora", "tuned"]) {
    show(`${study}, ${recipe}`, cost(hustings(...command, "--out", study, ...byRecipe(recipe))));
    showSpeakers(study, 3);
    if (recipe === "paper") {
      writeFileSync(saved, `${JSON.stringify(valuesOf(study), null, 2)}\n`);
      continue;
    }
    // No recipe can agree with another much better than it does with itself.
    hustings(...command, "--out", `${study}-again`, ...byRecipe(recipe), "--seed", "2");
    show("  and itself under another seed", correlation(valuesOf(study), valuesOf(`${study}-again`)).toFixed(2));
  }
  const [own, bayes] = JSON.parse(hustings("uniqueness", study, "--table", "uniqueness-naming", "--json").stdout);
  show(
    `  passages named by tuned and by naive Bayes, of ${own.passages}`,
    `${own.accuracy.toFixed(3)}, ${bayes.accuracy.toFixed(3)}`,
  );
  showAgreement(study);
  if (!existsSync(saved)) continue;
  const paper = JSON.parse(readFileSync(saved, "utf8"));
  for (const figure of Object.keys(COUNTERPARTS) as Figure[]) {
    const r = correlation(valuesOf(study), paper, figure);
    if (Number.isNaN(r)) continue;
    show(`${study}: tuned and paper's saved ${figure}`, r.toFixed(2), { text: "0.85", met: r >= 0.85 });
  }
}
