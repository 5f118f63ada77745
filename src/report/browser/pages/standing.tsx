import type { JSX } from "preact";
import type { SpeakerEstimate } from "../../../figures/chart.js";
import { FAINT } from "../../../figures/colours.js";
import { isTied, orderOf } from "../../../stats/order.js";
import { formatOf, interval } from "../../format.js";
import { readingLink, usePage } from "../../page/context.js";
import { evidenceOf, ownScaleRemark } from "../../view/describe.js";
import { coloursOf } from "../../view/draw.js";
import { possiblePlaces, rankedRows, whyMissing } from "../../view/findings.js";
import type { ShownPanel } from "../../view/shown-figure.js";

const ORDINALS = new Intl.PluralRules("en-US", { type: "ordinal" });
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinal = (place: number): string => `${place}${ENDINGS[ORDINALS.select(place)]}`;

function placeOf(row: SpeakerEstimate, rows: readonly SpeakerEstimate[]): string {
  const level = rows.filter((other) => isTied(row, other));
  return `${level.length > 1 ? "joint " : ""}${ordinal(1 + rows.indexOf(level[0]))} of ${rows.length}`;
}

function describePlace(row: SpeakerEstimate, rows: readonly SpeakerEstimate[]): string {
  if (rows.length < 2) return "";
  const [best, worst] = possiblePlaces(row, rows);
  if (best === worst) return `Clearly ${placeOf(row, rows)}.`;
  return `Ranked ${placeOf(row, rows)}; the intervals allow ${ordinal(best)} to ${ordinal(worst)}.`;
}

function verdict([a, b]: (SpeakerEstimate | undefined)[], speakers: number): string {
  if (!a || !b) return "";
  return {
    higher: `${a.speaker} is clearly higher.`,
    lower: `${b.speaker} is clearly higher.`,
    tied: "They are level.",
    unsettled: "The order is unsettled.",
  }[orderOf(a, b, speakers)];
}

/** One speaker's value and interval on a line, among a grey tick for each of the others. */
function Strip({ row, rows }: { row: SpeakerEstimate; rows: readonly SpeakerEstimate[] }): JSX.Element {
  const ends = rows.flatMap(({ value, low = value, high = value }) => [low, high]);
  const min = Math.min(...ends);
  const max = Math.max(...ends);
  const x = (value = row.value): string => `${3 + (94 * (value - min)) / (max - min || 1)}%`;
  const colour = coloursOf(usePage().report).of(row.party);
  return (
    <svg class="strip" aria-hidden="true">
      <line x1="0" x2="100%" y1="12" y2="12" stroke={FAINT} stroke-width="0.5" />
      {rows.map(({ value }) => (
        <line x1={x(value)} x2={x(value)} y1="6" y2="18" stroke={FAINT} />
      ))}
      <line x1={x(row.low)} x2={x(row.high)} y1="12" y2="12" stroke={colour} stroke-width="6" opacity="0.35" />
      <circle cx={x()} cy="12" r="5.5" fill={colour} />
    </svg>
  );
}

/** Where one or two speakers stand on a headline measure, among the others of its panel. */
export function Standing({ panel, who, isNamed }: { panel: ShownPanel; who: string[]; isNamed: boolean }): JSX.Element {
  const { view } = usePage();
  const { ranking, corpus, chart, remarks } = panel;
  const rows = rankedRows(panel);
  const format = formatOf(chart);
  const own = who.map((name) => rows.find(({ speaker }) => speaker === name));
  // Where another corpus's value would stand beside this one but cannot be compared with it, the place leads.
  const warnings = ownScaleRemark(panel);
  const isByPlace = warnings.length > 0;
  const closing = [verdict(own, rows.length), ...remarks, ...warnings].join(" ").trim();
  return (
    <div class="standing">
      <h3>{ranking!.label}</h3>
      {own.map((row, at) => (
        <div>
          {isNamed && <p class="name">{who[at]}</p>}
          {row ? (
            [
              <p>
                <a class="value" href={readingLink(view, corpus, evidenceOf(panel, row))}>
                  {isByPlace ? placeOf(row, rows) : format(row.value)}
                </a>{" "}
                {isByPlace && `at ${format(row.value)} `}
                {ranking!.unit}
              </p>,
              <Strip row={row} rows={rows} />,
              <p>
                {row.low === undefined ? "Too little text for an interval." : `95% interval ${interval(row, format)}.`}{" "}
                {describePlace(row, rows)}
              </p>,
            ]
          ) : (
            <p>No figure: {whyMissing(ranking!, who[at], view)}.</p>
          )}
        </div>
      ))}
      {closing && <p class="verdict">{closing}</p>}
    </div>
  );
}
