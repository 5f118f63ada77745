// Rewrites the tables of docs/replication.md. Studies by a language model are made once and then read from their
// tables, so with HUSTINGS_SCRATCH kept, a change to any other measure is quick to show.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { replicate } from "../../dist/index.js";
import type { Measured } from "../../dist/replication/claim.js";
import { CORPORA, ZHOU_CORPORA, type CorpusName } from "../../dist/replication/corpora.js";
import { judgeClaims, type JudgedClaim } from "../../dist/replication/judge.js";
import { countVerdicts, describeVerdict } from "../../dist/replication/present.js";
import { packageFile } from "../../src/package.js";
import { data, scratch, show } from "../harness.js";
import { keptUniqueness } from "../kept-uniqueness.js";
import { checksOfReasons, reasonFor } from "../replication-reasons.js";

const PAGE = packageFile("docs/replication.md");

const zhou = {
  debates: data("debates/raw"),
  addresses: "hustings:demo",
  campaigns: data("campaign/campaign-2008-2020.jsonl.gz"),
};
const debatesOf2016 = readdirSync(zhou.debates)
  .filter((name) => name.startsWith("2016"))
  .map((name) => join(zhou.debates, name));
const campaign2016 = [data("campaign/campaign-2016.jsonl.gz"), ...debatesOf2016];
const lexicon = data("zhou2024/majority_words.txt");

const byNgram = await replicate({ ...zhou, campaign2016 }, { out: join(scratch, "ngram"), recipe: "ngram", lexicon });
const measured: Partial<Record<CorpusName, Measured>> = Object.fromEntries(
  Object.entries(byNgram.studies).map(([name, { text, results }]) => [name, { text, ...results }]),
);
for (const name of ZHOU_CORPORA) {
  const [out, { text }] = [join(scratch, "quick"), measured[name]!];
  const study = join(out, CORPORA[name].folder);
  if (!existsSync(join(study, "tables/uniqueness.csv"))) await replicate({ [name]: zhou[name] }, { out, lexicon });
  measured[name]!.uniqueness = keptUniqueness(study, text);
}
const claims = judgeClaims(measured);
const speechesAlone = await replicate({ campaign2016: campaign2016[0] }, { out: join(scratch, "speeches-alone") });

const table = (header: string[], rows: (string | undefined)[][]): string =>
  [header, header.map(() => "-"), ...rows].map((row) => `| ${row.map((cell) => cell ?? "").join(" | ")} |`).join("\n");

function verdictWithReason(claim: JudgedClaim): string {
  if (claim.verdict !== "differs") return describeVerdict(claim);
  const reason = reasonFor(claim);
  if (!reason) show(`${claim.corpus} ${claim.id}`, "differs", { text: "a reason in the page", met: false });
  const link = reason ? `: [${reason}](#${reason.replaceAll(" ", "-")})` : "";
  return `**${describeVerdict(claim)}**${link}`;
}

const blocks: Record<string, string> = {
  summary: countVerdicts(claims),
  unchecked: table(
    ["Claim", "Why not"],
    claims.filter(({ corpus }) => !corpus).map(({ claim, detail }) => [claim, detail]),
  ),
  ngram: table(
    ["Corpus", "Claim", "`quick`", "`ngram`", "Value by `ngram`"],
    claims.flatMap((own, at) => {
      const other = byNgram.claims[at];
      return own.verdict === other.verdict
        ? []
        : [[own.corpus, own.claim, ...[own, other].map(describeVerdict), other.shown]];
    }),
  ),
  "speeches-alone": table(
    ["Published", "With the debates", "Without"],
    claims.flatMap((own, at) =>
      /signature|shape/.test(own.id)
        ? [[own.claim, ...[own, speechesAlone.claims[at]].map((each) => `${each.shown}: ${each.verdict}`)]]
        : [],
    ),
  ),
  checks: table(
    ["Check", ...ZHOU_CORPORA.map((name) => CORPORA[name].folder)],
    checksOfReasons(ZHOU_CORPORA.map((name) => measured[name]!)),
  ),
};
for (const { folder } of Object.values(CORPORA)) {
  blocks[folder] = table(
    ["Published", "Ours", "Verdict", "Behind it"],
    claims
      .filter(({ corpus }) => corpus === folder)
      .map((each) => [each.claim, each.shown, verdictWithReason(each), each.detail]),
  );
}

const before = readFileSync(PAGE, "utf8");
const filled = before.replace(/(<!-- bench: (\S+) -->)[^]*?(<!-- end -->)/g, (_, open, name, close) =>
  [open, blocks[name], close].join("\n\n"),
);
const after = await format(filled, { ...(await resolveConfig(PAGE)), filepath: PAGE });
writeFileSync(PAGE, after);
show(blocks.summary, after === before ? "docs/replication.md was up to date" : "docs/replication.md is rewritten");
