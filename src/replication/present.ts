import { listed } from "../phrases.js";
import type { Cell, Listing, Table } from "../report/presentation.js";
import { groupBy } from "../stats/arrays.js";
import type { JudgedClaim } from "./judge.js";

export function claimsTable(claims: readonly JudgedClaim[]): Table {
  // prettier-ignore
  const columns = ["paper", "corpus", "id", "claim", "verdict", "clear", "value", "low", "high", "quantity", "rule", "recipe", "detail"];
  const rows = claims.map(({ estimate, ...claim }): Record<string, Cell> => ({ ...claim, ...estimate }));
  return {
    name: "replication",
    columns,
    rows: () => rows.map((row) => Object.fromEntries(columns.map((column) => [column, row[column]]))),
  };
}

export const describeVerdict = ({ verdict, clear }: JudgedClaim): string =>
  clear === false ? `${verdict}, not clearly` : verdict;

/** A list of words is cut off, so that the table fits a terminal. */
const shortened = (claim: string): string =>
  claim.length > 70 ? `${claim.slice(0, 66).replace(/[,:]? \S*$/, "")} ...` : claim;

/** The claims that have a value, a listing for each corpus. */
export function claimListings(claims: readonly JudgedClaim[]): Listing[] {
  const measured = claims.filter(({ estimate }) => estimate);
  return [...groupBy(measured, ({ corpus }) => corpus!)].map(([corpus, own]) => {
    const recipe = own.find((each) => each.recipe)?.recipe;
    return {
      kind: "listing",
      title: `${own[0].paper} et al.: ${corpus}${recipe ? `, with uniqueness by the ${recipe} recipe` : ""}`,
      header: ["Claim", "Ours", "Verdict"],
      rows: own.map((each) => [shortened(each.claim), each.shown!, describeVerdict(each)]),
    };
  });
}

export function countVerdicts(claims: readonly JudgedClaim[]): string {
  const counts = Object.entries({ holds: "hold", differs: "differ", "cannot be checked": "cannot be checked" }).map(
    ([verdict, verb]) => `${claims.filter((each) => each.verdict === verdict).length} ${verb}`,
  );
  return `Of ${claims.length} claims, ${listed(counts)}.`;
}
