import type { JSX } from "preact";
import type { ReportCorpus } from "../content.js";
import { numericColumns } from "../format.js";
import type { Listing } from "../presentation.js";
import { isBounded } from "../reading/dates.js";
import { choosesSpeakers, shownListing } from "../view/filter.js";
import type { Filters } from "../view/view.js";
import { readingLink, usePage } from "./context.js";

const MAX_UNFOLDED = 40;

/** Why a cell is empty, by its column's heading. The section's notes explain any other. */
const BLANKS: [heading: RegExp, reason: string][] = [
  [/^Party$/, "none given"],
  [/^Date$/, "undated"],
  [/^(Cuts others off|Is cut off)$/, "not marked"],
  [/^Beyond chance$/, "not tested"],
  [/^Ratio$/, "has none"],
  [/^(Most used|Other main topics)$/, "none"],
];

/** In a table of speakers these lack text or documents. Elsewhere, as for a count, there may be nothing to estimate. */
const ESTIMATES = /interval$|^(With|Without|Difference)$/;

/** Longer text gets a wider column, or a narrow screen would set it a word to a line. */
const textClass = ({ length }: string): string | undefined =>
  length > 60 ? "prose" : length > 20 ? "phrase" : undefined;

export const Blank = ({ reason }: { reason: string }): JSX.Element => <span class="blank">{reason}</span>;

/** A table that scrolls sideways where it must, by keyboard too, while its first column stays in view. */
export function Scrolling({ label, children }: { label: string; children: JSX.Element[] }): JSX.Element {
  return (
    <div class="scroll" role="group" aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </div>
  );
}

function Rows({ listing, corpus }: { listing: Listing; corpus: ReportCorpus }): JSX.Element {
  const { view, isLive } = usePage();
  const classes = numericColumns(listing).map((isNumber) => (isNumber ? "number" : undefined));
  const evidence = isLive ? listing.evidence : undefined;
  const blanks = listing.header.map((heading) => {
    const isEstimate = ESTIMATES.test(heading) && listing.header.includes("Speaker");
    const reason = isEstimate ? "too little to go on" : BLANKS.find(([pattern]) => pattern.test(heading))?.[1];
    return reason && <Blank reason={reason} />;
  });
  const hasHeader = listing.header.some(Boolean);
  return (
    <Scrolling label={listing.title}>
      <thead>
        {hasHeader && (
          <tr>
            {listing.header.map((cell, column) =>
              cell ? <th class={classes[column]}>{cell}</th> : <td class={classes[column]} />,
            )}
            {evidence && <td class="unprinted" />}
          </tr>
        )}
      </thead>
      <tbody>
        {listing.rows.map((cells, row) => (
          <tr>
            {cells.map((cell, column) => (
              <td class={classes[column] ?? textClass(cell)}>{cell || blanks[column]}</td>
            ))}
            {evidence && (
              <td class="unprinted">
                <a href={readingLink(view, corpus, evidence[row])}>Read</a>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </Scrolling>
  );
}

export function ListingView(props: { listing: Listing; corpus: ReportCorpus; filters?: Filters }): JSX.Element | null {
  const { corpus, filters = {} } = props;
  const listing = shownListing(props.listing, corpus, filters);
  if (!listing) return null;
  const isOfEveryone = listing.speaker === undefined && !listing.header.includes("Speaker");
  const unfiltered = [isOfEveryone && choosesSpeakers(filters) && "speakers", isBounded(filters) && "dates"];
  const scope = unfiltered.filter(Boolean).join(" and ");
  const title = `${listing.title}${scope && ` (all ${scope})`}`;
  return (listing.folded ?? listing.rows.length > MAX_UNFOLDED) ? (
    <details>
      <summary>{title}</summary>
      <Rows listing={listing} corpus={corpus} />
    </details>
  ) : (
    <div class="listing">
      <h3>{title}</h3>
      <Rows listing={listing} corpus={corpus} />
    </div>
  );
}
