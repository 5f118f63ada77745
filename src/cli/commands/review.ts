import { Option, type Command } from "commander";
import { UserError } from "../../errors.js";
import { counted } from "../../phrases.js";
import { count } from "../../report/format.js";
import { checked, wholeNumber } from "../../sections/option.js";
import type { HitReview, SampleOptions } from "../../study/review/hits.js";
import type { CaseOptions } from "../../study/review/review.js";
import { printJson, printOutcome, type OutputFlags } from "../output.js";
import { studyOptions } from "../study-flags.js";

interface SheetFlags extends OutputFlags {
  reviewer?: string;
  export?: string;
  import?: string;
  quiet?: boolean;
}

type Sheets<Options> = Pick<HitReview, "importSheet"> & { exportSheet(file: string, options: Options): number };

const say = ({ json }: OutputFlags, message: string): void =>
  void (json ? process.stderr : process.stdout).write(`${message}\n`);

function checkFlags(flags: SheetFlags): void {
  if (flags.json && (flags.export ?? flags.import) === undefined) {
    throw new UserError("--json needs --export or --import, since a review at the terminal prints its questions.");
  }
}

/** Exports a sheet, imports one or asks at the terminal, as the flags say. Returns whether there may be new answers. */
async function collect<Flags extends SheetFlags>(
  review: Sheets<NoInfer<Flags>>,
  flags: Flags,
  noun: string,
  open: () => Promise<{ all: number; ask?(): Promise<number> }>,
): Promise<boolean> {
  if (flags.export !== undefined) {
    const written = review.exportSheet(flags.export, flags);
    const said = `Wrote ${counted(written, noun)} to ${flags.export}. Put yes or no under "decision", then use --import.`;
    printOutcome(flags, { file: flags.export, [`${noun}s`]: written }, said);
    return false;
  }
  if (flags.import !== undefined) {
    const { saved, unchanged } = review.importSheet(flags.import);
    say(
      flags,
      `Saved ${counted(saved, "decision")}${unchanged ? `; the study already held ${count(unchanged)}` : ""}.`,
    );
  } else {
    const { all, ask } = await open();
    say(
      flags,
      ask ? `Saved ${counted(await ask(), "answer")}.` : `Nothing is left to decide among ${counted(all, noun)}.`,
    );
  }
  return true;
}

async function decideMentions(study: string, flags: SheetFlags & CaseOptions & { blind?: boolean }): Promise<void> {
  checkFlags(flags);
  const { reviewMentions } = await import("../../study/review/review.js");
  const { printListing, printNotes } = await import("../terminal.js");
  const options = await studyOptions({ quiet: flags.quiet });
  const review = await reviewMentions(study, { reviewer: flags.reviewer, ...options });
  const isAnswered = await collect(review, flags, "sentence", async () => {
    const { askInTerminal, mentionQuestions } = await import("../review-terminal.js");
    const all = review.cases(flags);
    const open = flags.cases === "disputed" ? all : all.filter(({ decision }) => decision === undefined);
    return {
      all: all.length,
      ask: open[0] && (() => askInTerminal(mentionQuestions(review, flags.blind ?? false), open)),
    };
  });
  if (!isAnswered) return;

  const { analyze } = await import("../../study/analyze.js");
  const { reviewerAgreement } = await import("../../measures/mentions/decisions.js");
  const { agreementListing } = await import("../../sections/mentions/review-part.js");
  const { results, presentations, report } = await analyze(study, { only: await review.measuresToRedo(), ...options });
  const agreements = reviewerAgreement(results.mentions!);
  printNotes(presentations.mentions!.notes);
  if (flags.json) return printJson({ report, agreements });
  if (agreements.length > 0) printListing(agreementListing(agreements));
  say(flags, `The report is in ${report}`);
}

async function decideHits(study: string, flags: SheetFlags & SampleOptions): Promise<void> {
  checkFlags(flags);
  const { reviewDictionaries } = await import("../../study/review/hits.js");
  const { printListing, printNotes } = await import("../terminal.js");
  const options = await studyOptions({ quiet: flags.quiet });
  const review = await reviewDictionaries(study, { reviewer: flags.reviewer, ...options });
  const isAnswered = await collect(review, flags, "hit", async () => {
    const { askInTerminal, hitQuestions } = await import("../review-terminal.js");
    const all = review.cases(flags);
    const open = all.filter(({ decision }) => decision === undefined);
    return { all: all.length, ask: open[0] && (() => askInTerminal(hitQuestions(review), open)) };
  });
  if (!isAnswered) return;

  const { analyze } = await import("../../study/analyze.js");
  const { presentations, tables, report } = await analyze(study, { only: ["dictionaries"], ...options });
  const { notes, summary } = presentations.dictionaries!;
  printNotes(notes);
  if (flags.json)
    return printJson({ report, precision: tables.find(({ name }) => name === "dictionary-precision")!.rows() });
  printListing(summary!);
  say(flags, `The report is in ${report}`);
}

/** Adds the flags of every review. An import takes none of those that `choose` the cases. */
function addSheetFlags(command: Command, nouns: string, choose: string[]): Command {
  return command
    .option("--export <file>", `write the ${nouns} to a CSV sheet`)
    .addOption(new Option("--import <file>", "read a filled sheet").conflicts(["export", ...choose]))
    .option("--json", "with --export or --import, print the outcome as JSON")
    .option("-q, --quiet", "show no progress");
}

const sampleSize = checked("--sample", wholeNumber(1, 10_000_000));

export function register(program: Command): void {
  const review = program.command("review").description("decide the doubtful cases of a measure");
  const mentions = review
    .command("mentions")
    .description("decide which sentences mention an opponent, at the terminal or in a spreadsheet")
    .argument("<study>", "a study")
    .option("--reviewer <name>", "who is deciding; reviewers with different names are compared")
    .addOption(
      new Option("--cases <which>", "the sentences to decide (default: possible)").choices([
        "possible",
        "definite",
        "inferred",
        "disputed",
        "all",
      ]),
    )
    .option("--speaker <name>", "only this speaker's sentences")
    .option("--sample <number>", "only this many, at random; the same ones for every reviewer", sampleSize)
    .option("--blind", "hide the automatic answers");
  addSheetFlags(mentions, "sentences", ["cases", "speaker", "sample", "blind"]).action(decideMentions);
  const dictionaries = review
    .command("dictionaries")
    .description("judge a random sample of each category's hits, which gives its precision")
    .argument("<study>", "a study")
    .option("--reviewer <name>", "who is deciding; the majority of reviewers counts")
    .option("--dictionary <name>", "only this dictionary's hits")
    .option("--category <name>", "only this category's")
    .option("--sample <number>", "how many of each category (default: 50)", sampleSize);
  addSheetFlags(dictionaries, "hits", ["dictionary", "category", "sample"]).action(decideHits);
}
