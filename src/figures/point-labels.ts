import type * as Plot from "@observablehq/plot";
import { darker, INK } from "./colours.js";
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
  lines: string[];
}

const SIZE = 11;
const HEIGHT = 13;
const DOT = 4;
const ROOM = 90;
/** Only a label at the first of these distances goes without a leader line. */
const GAPS = [7, 18, 32, 48, 66, 90, 120, 160, 210];
const DIRECTIONS = [0, 4, 6, 2, 7, 5, 1, 3].map((eighth) => (eighth * Math.PI) / 4);
/** What a label pays for lying on or beside something, in pixels of leader line. */
const PENALTY = {
  otherLine: 400,
  dot: 400,
  otherLeader: 300,
  secondLine: 12,
  besideOtherDot: 150,
  overOtherDot: 8,
  ownLine: 20,
};
/** In the second round, each name can move out of the way of those that were placed after it. */
const ROUNDS = 2;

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

const leaderOf = ({ point, end }: Place): Point[] => [...along([point, end]).slice(1), end];

/** A name on one line and, if it has a space, with its last word on a second. */
function shapesOf(label: string): Pick<Place, "lines" | "width" | "height">[] {
  const text = fitted(label, 150, SIZE);
  const space = text.lastIndexOf(" ");
  return [[text], ...(space > 0 ? [[text.slice(0, space), text.slice(space + 1)]] : [])].map((lines) => ({
    lines,
    width: Math.max(...lines.map((line) => textWidth(line, SIZE))),
    height: HEIGHT * lines.length,
  }));
}

/** Nearest first, and then highest. */
function* placesAround(points: readonly Point[], label: string): Generator<Place> {
  const shapes = shapesOf(label);
  for (const gap of GAPS) {
    for (const point of points.toSorted((a, b) => a.y - b.y)) {
      for (const angle of DIRECTIONS) {
        const across = Math.cos(angle);
        const down = Math.sin(angle);
        const end = { x: Math.round(point.x + gap * across), y: Math.round(point.y + gap * down) };
        for (const { lines, width, height } of shapes) {
          const left = end.x + ((Math.round(across) - 1) * width) / 2;
          const top = end.y + ((Math.round(down) - 1) * height) / 2;
          yield { point, gap, end, lines, left, top, width, height };
        }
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
    const placed = new Map<(typeof drawn)[number], Place & { leader: Point[] }>();
    const isFree = (box: Box): boolean =>
      box.left >= marginLeft &&
      box.left + box.width <= width &&
      box.top >= 0 &&
      box.top + box.height <= height - marginBottom &&
      ![...placed.values()].some((other) => overlap(box, other));
    const costOf = (place: Place, own: (typeof drawn)[number], limit: number): number => {
      let cost = place.gap + PENALTY.secondLine * (place.lines.length - 1);
      const leader = leaderOf(place);
      for (const other of placed.values()) {
        // A leader line that runs through another name seems to end there.
        const crosses = (line: Point[], box: Box): boolean => line.some((at) => isWithin(box, 2, at));
        if (crosses(leader, other) || crosses(other.leader, place)) cost += PENALTY.otherLeader;
      }
      const isOnLeader = (dot: Point): boolean =>
        leader.some(({ x, y }) => Math.hypot(x - dot.x, y - dot.y) < 1.5 * DOT);
      for (const other of drawn) {
        if (cost >= limit) break;
        const touches = (points: Point[], reach: number): boolean => points.some((at) => isWithin(place, reach, at));
        // A name with no leader line is read as that of whatever is nearest, so nothing else may be as near.
        const isAmbiguous = other !== own && place.gap === GAPS[0];
        if (isAmbiguous && (touches(other.points, GAPS[0]) || touches(other.line, GAPS[0]))) return Infinity;
        if (touches(other.points, DOT) || (other !== own && other.points.some(isOnLeader))) cost += PENALTY.dot;
        else if (other !== own && touches(other.points, 2.5 * DOT)) cost += PENALTY.besideOtherDot;
        // Others' leader lines need the room above their dots.
        const isUnder = ({ x, y }: Point): boolean =>
          x > place.left && x < place.left + place.width && y > place.top && y < place.top + ROOM;
        if (other !== own) cost += PENALTY.overOtherDot * other.points.filter(isUnder).length;
        if (touches(other.line, 1)) cost += other === own ? PENALTY.ownLine : PENALTY.otherLine;
      }
      return cost;
    };

    const named = drawn.filter(({ label }) => label !== undefined);
    for (const own of Array.from({ length: ROUNDS }, () => named).flat()) {
      let best: Place | undefined = placed.get(own);
      let least = Infinity;
      placed.delete(own);
      for (const place of placesAround(own.points, own.label!)) {
        if (place.gap >= least) break;
        const cost = isFree(place) ? costOf(place, own, least) : Infinity;
        if (cost < least) [best, least] = [place, cost];
      }
      if (best) placed.set(own, { ...best, leader: leaderOf(best) });
    }

    const group = svgElement(document, "g", { "font-size": SIZE, "text-anchor": "middle" });
    for (const [own, { point, gap, end, lines, left, top, width }] of placed) {
      const leader = { x1: point.x, y1: point.y, x2: end.x, y2: end.y, stroke: INK, "stroke-width": 0.7 };
      if (gap > GAPS[0]) group.append(svgElement(document, "line", leader));
      const halo = { stroke: "white", "stroke-width": 3, "stroke-linejoin": "round", "paint-order": "stroke" };
      const x = Math.round(left + width / 2);
      const text = svgElement(document, "text", { x, y: top + 10, fill: darker(own.colour), ...halo }, lines[0]);
      // The space keeps the name whole for whoever searches or copies it.
      if (lines[1]) text.append(" ", svgElement(document, "tspan", { x, dy: HEIGHT - 1 }, lines[1]));
      group.append(text);
    }
    return group;
  };
}
