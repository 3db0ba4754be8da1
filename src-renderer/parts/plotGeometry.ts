import { scaleLinear, scaleLog } from 'd3-scale';

const DIGIT_WIDTH = 7.5;
const WIDEST_BAR = 48;

export type Point = readonly [x: number, y: number];

export interface Series {
  readonly name: string;
  readonly kind: 'scatter' | 'line' | 'bar';
  /** In rising order of x. */
  readonly points: readonly Point[];
}

interface Tick {
  readonly value: number;
  readonly text: string;
}

export interface PlotScales {
  readonly x: (value: number) => number;
  readonly y: (value: number) => number;
  readonly xTicks: readonly Tick[];
  readonly yTicks: readonly Tick[];
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

function tick(value: number): Tick {
  const size = Math.abs(value);
  const notation = size >= 1e15 ? 'scientific' : size >= 1e6 ? 'compact' : 'standard';
  return { value, text: value.toLocaleString('en', { notation, maximumSignificantDigits: 7 }) };
}

function extent(values: readonly number[]): [least: number, most: number] {
  if (values.length === 0) return [1, 1];
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/** Whole numbers get no ticks between them. */
function fitting(ticks: number[], values: readonly number[]): Tick[] {
  return (values.every(Number.isInteger) ? ticks.filter(Number.isInteger) : ticks).map(tick);
}

export function plotScales(
  series: readonly Series[],
  width: number,
  height: number,
  logY: boolean,
): PlotScales {
  const points = series.flatMap((one) => one.points);
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [[leastX, mostX], [leastY, mostY]] = [extent(xs), extent(ys)];
  const [top, bottom, right] = [10, height - 38, width - 20];

  const rows = Math.max(2, Math.round((bottom - top) / 40));
  const y = logY
    ? scaleLog([leastY, Math.max(mostY, leastY * 10)], [bottom, top]).nice()
    : scaleLinear([Math.min(0, leastY), mostY || 1], [bottom, top]).nice(rows);
  const labelled = logY ? y.tickFormat(rows) : String;
  const yTicks = fitting(y.ticks(rows).filter(labelled), ys);

  const left = 12 + DIGIT_WIDTH * Math.max(...yTicks.map(({ text }) => text.length), 1);
  const margin = Math.max(0.6, (mostX - leastX) / (2 * Math.max(1, points.length - 1)));
  const x = scaleLinear([leastX - margin, mostX + margin], [left, right]);
  const xTicks = fitting(x.ticks(Math.max(2, Math.round((right - left) / 70))), xs);
  return { x, y, xTicks, yTicks, left, right, top, bottom };
}

/** A whole series is one stroked path, so that ten thousand dots are one element. */
export function seriesPath({ kind, points }: Series, scales: PlotScales): { d: string; width: number } {
  const places = points.map(([x, y]) => `${scales.x(x).toFixed(1)} ${scales.y(y).toFixed(1)}`);
  const room = (scales.right - scales.left) / points.length;
  if (kind === 'line') return { d: places.length > 0 ? `M${places.join('L')}h0` : '', width: 1.75 };
  const stroke = kind === 'bar' ? `V${scales.bottom}` : 'h0';
  const gap = points.reduce(
    (least, [x], at) => (at === 0 ? least : Math.min(least, scales.x(x) - scales.x(points[at - 1]![0]))),
    WIDEST_BAR,
  );
  return {
    d: places.map((place) => `M${place}${stroke}`).join(''),
    width: kind === 'bar' ? Math.max(1, gap * 0.75) : Math.max(1.75, Math.min(6, 3 * Math.sqrt(room / 2))),
  };
}
