import type { ChartOf, Drawing, Frame } from "../chart.js";
import { byGroupFigure } from "./by-group.js";
import { bySpeakerFigure } from "./by-speaker.js";
import { curvesFigure } from "./curves.js";
import { episodesFigure } from "./episodes.js";
import { heatMapFigure } from "./heat-map.js";
import { keywordBarsFigure } from "./keyword-bars.js";
import { lossCurvesFigure } from "./loss-curves.js";
import { overTimeFigure } from "./over-time.js";
import { speakerMapFigure } from "./speaker-map.js";
import { topicCountsFigure } from "./topic-counts.js";
import { topicSharesFigure } from "./topic-shares.js";
import { topicTrendsFigure } from "./topic-trends.js";
import { topicsByDateFigure } from "./topics-by-date.js";

const DRAWERS = {
  byGroup: byGroupFigure,
  bySpeaker: bySpeakerFigure,
  curves: curvesFigure,
  episodes: episodesFigure,
  heatMap: heatMapFigure,
  keywordBars: keywordBarsFigure,
  lossCurves: lossCurvesFigure,
  overTime: overTimeFigure,
  speakerMap: speakerMapFigure,
  topicCounts: topicCountsFigure,
  topicShares: topicSharesFigure,
  topicTrends: topicTrendsFigure,
  topicsByDate: topicsByDateFigure,
};

export const CHART_TYPES = Object.keys(DRAWERS);

type Drawers = typeof DRAWERS;

export type Chart = { [Type in keyof Drawers]: { type: Type } & Parameters<Drawers[Type]>[0] }[keyof Drawers];

/** A chart must have a row. */
export function drawChart(chart: Chart, frame: Frame): Drawing {
  return (DRAWERS[chart.type] as (chart: ChartOf, frame: Frame) => Drawing)(chart, frame);
}
