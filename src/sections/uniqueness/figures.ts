import type { SpeakerEstimate } from "../../figures/chart.js";
import type { Slice, SpeakerUniqueness, Uniqueness } from "../../measures/uniqueness/result.js";
import { LENGTH_BANDS, MIN_SENTENCES } from "../../measures/uniqueness/scores/views.js";
import { count, formatOf, interval } from "../../report/format.js";
import type { Block, Figure } from "../../report/presentation.js";
import { groupBy } from "../../stats/arrays.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { speakerPoints } from "../shared/speakers.js";
import { fromSample, uniquenessAxis } from "./axis.js";

const MAX_GROUPS = 7;

const shortBand = (band: string): string => band.replace(" to ", "–").replace(" or more", "+");

/** `ranked` holds the measured speakers, most unique first. */
export function uniquenessFigures(
  result: Uniqueness,
  ranked: SpeakerUniqueness[],
  text: AnnotatedCorpus,
  against: string,
): Block[] {
  const axis = uniquenessAxis(result);
  const figure = (name: string, title: string, caption: string, chart: Figure["chart"]): Figure => {
    return { kind: "figure", name, title, caption, chart, evidence: { order: "unique" } };
  };
  const has = (variant: keyof SpeakerUniqueness): boolean => ranked.some((each) => each[variant]);
  const bySpeaker = (
    value: "uniqueness" | "mean" | "pooled" | "equalSize" | "heldOut",
    beside: "shuffled" | "uniqueness",
    reference: string,
  ): Figure["chart"] => {
    const rows = speakerPoints(
      text,
      ranked,
      (each) => each[value] && { ...each[value], reference: each[beside]?.value },
    );
    return { type: "bySpeaker", rows, ...axis, reference: has(beside) ? reference : undefined };
  };
  const sliceRows = <Key, Own>(slices: Slice<Key>[], own: (key: Key) => Own): (SpeakerEstimate & Own)[] => {
    const ofSpeaker = groupBy(slices, (slice) => slice.speaker);
    const inOrder = ranked.flatMap(({ speaker }) => ofSpeaker.get(speaker) ?? []);
    return speakerPoints(text, inOrder, ({ key, uniqueness }) => uniqueness && { ...own(key), ...uniqueness });
  };

  const versus = sliceRows(result.against, (group) => ({ group }));
  const groups = [...groupBy(versus, (row) => row.group)].sort(([, a], [, b]) => b.length - a.length);
  const drawnGroups = groups.slice(0, MAX_GROUPS).map(([group]) => group);
  const lengths = sliceRows(result.byLength, (band) => {
    const [shortest, longest] = band.match(/\d+/g)!.map(Number);
    return { x: shortBand(band), evidence: { shortest, longest } };
  });
  const years = sliceRows(result.byYear, (year) => ({ year }));
  const terms = sliceRows(result.byTerm, (term) => ({ term }));
  const bits = formatOf(axis);
  const blocks: (Block | false)[] = [
    {
      ...figure(
        "uniqueness",
        "Uniqueness by speaker",
        `Each speaker's extra bits over their characters, without fragments or repeated lines, and its 95% interval.${has("shuffled") ? " The hollow dot is the same figure after the labels are shuffled, which is what no difference looks like." : ""}`,
        bySpeaker("uniqueness", "shuffled", "Labels shuffled"),
      ),
      ranking: {
        statistic: "uniqueness",
        fewestSentences: MIN_SENTENCES,
        note: `The scores still come from models of all dates. A speaker with fewer than ${MIN_SENTENCES} sentences is left out.`,
        label: `Uniqueness${fromSample(result)}`,
        highest: "has the most unique wording",
        lowest: "has the least unique wording",
        unit: `bits a character by the ${result.recipe} recipe${fromSample(result)}`,
        missing: Object.fromEntries(
          result.speakers.flatMap(({ speaker, reason }) => (reason ? [[speaker, reason]] : [])),
        ),
      },
    },
    has("heldOut") &&
      figure(
        "uniqueness-held-out",
        "Uniqueness held out",
        "Half of the sentences, scored by a model that learnt from the other half. The gap to the in-sample figure comes from memory, and from having half the text to learn from.",
        bySpeaker("heldOut", "uniqueness", "In-sample"),
      ),
    figure(
      "uniqueness-sentence-mean",
      "The paper's mean of sentences",
      "The mean of all of a speaker's sentences, as in Zhou et al. It gives a one-word fragment the weight of a long sentence, each time that it is said.",
      bySpeaker("mean", "uniqueness", "Uniqueness"),
    ),
    figure(
      "uniqueness-pooled",
      "Uniqueness pooled over all sentences",
      "All of a speaker's extra bits over all their characters, with fragments and repeated lines left in.",
      bySpeaker("pooled", "uniqueness", "Uniqueness"),
    ),
    has("equalSize") &&
      figure(
        "uniqueness-equal-size",
        "Uniqueness at equal text size",
        `Speakers with little text score low, so here each is learnt from a random ${count(result.equalWords)} words. The intervals are for this one draw.`,
        bySpeaker("equalSize", "uniqueness", "Learnt from all their text"),
      ),
    groups.length > 1 &&
      figure(
        "uniqueness-against",
        `Uniqueness against each ${against}`,
        `The alternatives are only the speakers of one group, whose colour the dot has.${groups.length > MAX_GROUPS ? ` It shows ${MAX_GROUPS} of the groups.` : ""}`,
        { type: "byGroup", rows: versus.filter(({ group }) => drawnGroups.includes(group)), ...axis },
      ),
    lengths.length > 0 &&
      figure(
        "uniqueness-by-length",
        "Uniqueness by sentence length",
        `With 95% intervals. Fragments and repeats are left in. The scale is compressed away from zero, since fragments vary far more. A length with fewer than ${MIN_SENTENCES} sentences is left blank.`,
        {
          type: "curves",
          rows: lengths,
          ...axis,
          across: "Words in the sentence",
          bands: LENGTH_BANDS.map(shortBand),
          compressed: true,
        },
      ),
    new Set(years.map(({ year }) => year)).size > 1 &&
      figure(
        "uniqueness-by-year",
        "Uniqueness by year",
        `With 95% intervals. A year with fewer than ${MIN_SENTENCES} sentences is left blank.`,
        { type: "overTime", rows: years, ...axis },
      ),
    terms.length > 0 && {
      kind: "listing",
      title: "Uniqueness by term of office",
      folded: true,
      header: ["Speaker", "Term", "Uniqueness", "95% interval"],
      rows: terms.map((row) => [row.speaker, row.term, bits(row.value), interval(row, bits)]),
    },
  ];
  return blocks.filter((each) => each !== false);
}
