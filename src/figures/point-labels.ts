import type * as Plot from "@observablehq/plot";
import { darker, MUTED } from "./colours.js";
import { fitted, svgElement, textWidth } from "./text.js";

interface Point {
  x: number;
  y: number;
}

/** One dot, or several that a line joins. */
export interface Series {
  points: Point[];
  /** A series with no label is still an obstacle to other labels. */
  label?: string;
  colour: string;
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Where a label could go: `gap` pixels from a point, where its leader line would end. */
interface Place extends Box {
  point: Point;
  gap: number;
  end: Point;
}

const SIZE = 11;
const HEIGHT = 13;
const DOT = 4;
/** Only a label at the first of these distances goes without a leader line. */
const GAPS = [7, 18, 32, 48, 66, 90];
const DIRECTIONS = [0, 4, 6, 2, 7, 5, 1, 3].map((eighth) => (eighth * Math.PI) / 4);
/** What a label pays for lying on or beside something, in pixels of leader line. */
const PENALTY = { dot: 300, otherLine: 150, besideOtherDot: 60, ownLine: 20 };

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;

const isWithin = ({ left, top, width, height }: Box, reach: number, { x, y }: Point): boolean =>
  x > left - reach && x < left + width + reach && y > top - reach && y < top + height + reach;

/** Points all along a line, close enough that no label fits between two. */
function along(points: readonly Point[]): Point[] {
  return points.slice(1).flatMap((to, at) => {
    const from = points[at];
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / (HEIGHT / 2));
    return Array.from({ length: steps }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / steps,
      y: from.y + ((to.y - from.y) * step) / steps,
    }));
  });
}

/** Nearest first. */
function* placesAround(points: readonly Point[], width: number): Generator<Place> {
  for (const gap of GAPS) {
    for (const point of points) {
      for (const angle of DIRECTIONS) {
        const across = Math.cos(angle);
        const down = Math.sin(angle);
        const end = { x: Math.round(point.x + gap * across), y: Math.round(point.y + gap * down) };
        const left = end.x + ((Math.round(across) - 1) * width) / 2;
        const top = end.y + ((Math.round(down) - 1) * HEIGHT) / 2;
        yield { point, gap, end, left, top, width, height: HEIGHT };
      }
    }
  }
}

/**
 * A mark that names each series, in order of priority, beside whichever of its points has the clearest place. A name is
 * left out only if other names fill every place.
 */
export function pointLabels(series: readonly Series[]): Plot.RenderFunction {
  return (_, scales, __, { width, height, marginLeft, marginBottom }, { document }) => {
    const drawn = series.map((each) => {
      const points = each.points.map(({ x, y }): Point => ({ x: scales.x!(x), y: scales.y!(y) }));
      return { ...each, points, line: along(points) };
    });
    const taken: Box[] = [];
    const isFree = (box: Box): boolean =>
      box.left >= marginLeft &&
      box.left + box.width <= width &&
      box.top >= 0 &&
      box.top + box.height <= height - marginBottom &&
      !taken.some((other) => overlap(box, other));
    const costOf = (place: Place, own: (typeof drawn)[number]): number => {
      let cost = place.gap;
      const leader = along([place.point, place.end]).slice(1);
      const isOnLeader = (dot: Point): boolean =>
        leader.some(({ x, y }) => Math.hypot(x - dot.x, y - dot.y) < 1.5 * DOT);
      for (const other of drawn) {
        const touches = (points: Point[], reach: number): boolean => points.some((at) => isWithin(place, reach, at));
        // A name with no leader line is read as that of whatever is nearest, so nothing else may be as near.
        const isAmbiguous = other !== own && place.gap === GAPS[0];
        if (isAmbiguous && (touches(other.points, GAPS[0]) || touches(other.line, GAPS[0]))) return Infinity;
        if (touches(other.points, DOT) || (other !== own && other.points.some(isOnLeader))) cost += PENALTY.dot;
        else if (other !== own && touches(other.points, 2.5 * DOT)) cost += PENALTY.besideOtherDot;
        if (touches(other.line, 1)) cost += other === own ? PENALTY.ownLine : PENALTY.otherLine;
      }
      return cost;
    };

    const group = svgElement(document, "g", { "font-size": SIZE, "text-anchor": "start" });
    for (const own of drawn) {
      if (own.label === undefined) continue;
      const text = fitted(own.label, 150, SIZE);
      let best: Place | undefined;
      let least = Infinity;
      for (const place of placesAround(
        own.points.toSorted((a, b) => a.y - b.y),
        textWidth(text, SIZE),
      )) {
        if (place.gap >= least) break;
        const cost = isFree(place) ? costOf(place, own) : Infinity;
        if (cost < least) [best, least] = [place, cost];
      }
      if (!best) continue;
      taken.push(best);
      const { point, gap, end, left, top } = best;
      const leader = { x1: point.x, y1: point.y, x2: end.x, y2: end.y, stroke: MUTED, "stroke-width": 0.6 };
      if (gap > GAPS[0]) group.append(svgElement(document, "line", leader));
      const halo = { stroke: "white", "stroke-width": 3, "stroke-linejoin": "round", "paint-order": "stroke" };
      group.append(
        svgElement(document, "text", { x: Math.round(left), y: top + 10, fill: darker(own.colour), ...halo }, text),
      );
    }
    return group;
  };
}
