import { majority, reviewerAgreement, type ReviewerAgreement } from "../../measures/mentions/decisions.js";
import type { Mentions } from "../../measures/mentions/mentions.js";
import { counted } from "../../phrases.js";
import { count, fixed, interval, percent } from "../../report/format.js";
import { estimateCells, estimateColumns, type Listing, type Part, type Table } from "../../report/presentation.js";

const AUTOMATIC = "(automatic)";

export function agreementListing(agreements: ReviewerAgreement[]): Listing {
  return {
    kind: "listing",
    title: "Agreement on reviewed sentences",
    header: ["Reviewer", "Against", "Sentences", "Agree", "Cohen's kappa", "95% interval"],
    rows: agreements.map(({ reviewer, other = AUTOMATIC, items, observed, kappa }) => [
      reviewer,
      other,
      count(items),
      percent(1)(observed),
      fixed(2)(kappa?.value),
      interval(kappa, fixed(2)),
    ]),
  };
}

/** What reviewers decided, how well they agree, and which decisions could not be applied. */
export function reviewPart({ votes, findings, unmatched }: Mentions): Part {
  const part: Part = { notes: [], blocks: [], tables: [] };
  if (unmatched.length > 0) {
    part.notes.push(
      `Not applied: ${counted(unmatched.length, "review decision")} matching no sentence with a known opponent. ` +
        "The study keeps them, and applies them if the sentence returns; mention-unmatched.csv lists them.",
    );
    const table: Table = {
      name: "mention-unmatched",
      columns: ["line", "id", "reviewer", "decision", "document", "speaker", "text"],
      rows: () =>
        unmatched.map(({ source, id, reviewer, mention, document, speaker, text }) => {
          return { line: source?.line, id, reviewer, decision: mention ? "yes" : "no", document, speaker, text };
        }),
    };
    part.tables.push(table);
  }
  if (votes.size === 0) return part;

  const agreements = reviewerAgreement({ votes, findings });
  const tied = [...votes.values()].filter((cast) => majority(cast) === undefined).length;
  if (tied > 0) {
    part.notes.push(
      `Reviewers are evenly split on ${counted(tied, "sentence")}, where the automatic answer stands. ` +
        "Settle them with: hustings review mentions STUDY --cases disputed",
    );
  }
  if (agreements.some(({ kappa }) => !kappa)) {
    part.notes.push("Kappa is empty where both sides gave the same one answer to every sentence.");
  }
  const possible = [...findings].filter(([, { kind }]) => kind === "possible");
  const text =
    `Reviewers have answered on ${counted(votes.size, "sentence")}, including ` +
    `${count(possible.filter(([index]) => votes.has(index)).length)} of the ${count(possible.length)} possible mentions.`;
  part.blocks.push(agreementListing(agreements), { kind: "paragraph", text });
  part.tables.push({
    name: "mention-agreement",
    columns: ["reviewer", "other", "sentences", "agreement", ...estimateColumns("kappa")],
    rows: () =>
      agreements.map(({ reviewer, other = AUTOMATIC, items, observed, kappa }) => {
        return { reviewer, other, sentences: items, agreement: observed, ...estimateCells("kappa", kappa) };
      }),
  });
  return part;
}
