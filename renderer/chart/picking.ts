import type { Plot } from './plot.ts';
import { type ChartSeries, spanAt } from './spans.ts';

/** A place on one line. */
export interface SeriesPoint {
  seriesId: string;
  time: number;
}

interface PlotPosition {
  time: number;
  value: number;
}

/** A click this many pixels from a change means that change, however briefly it held. */
const REACH = 10;

function nearest<Item>(items: Item[], distanceOf: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>(
    (best, item) => (best === undefined || distanceOf(item) < distanceOf(best) ? item : best),
    undefined,
  );
}

/** Of the lines that are known at a time, the one nearest to a value. */
export function pickAt(series: ChartSeries[], { time, value }: PlotPosition): SeriesPoint | undefined {
  const known = series.filter(({ spans }) => spanAt(spans, time));
  const line = nearest(known, ({ spans }) => Math.abs((spanAt(spans, time)!.value ?? Infinity) - value));
  return line && { seriesId: line.id, time };
}

/** What a click means. `pixelsTo` measures from the click. */
export function pickNear(
  plot: Plot,
  click: PlotPosition,
  pixelsTo: (position: PlotPosition) => number,
): SeriesPoint | undefined {
  const changes = plot.traces.flatMap(({ series, points }) =>
    points.map((point) => ({ ...point, seriesId: series.id })),
  );
  const change = nearest(changes, pixelsTo);
  if (change && pixelsTo(change) <= REACH) return { seriesId: change.seriesId, time: change.time };
  // The tooltip rests on the nearest stop, so this opens what it shows.
  const time = nearest(plot.stops, (stop) => Math.abs(stop - click.time)) ?? click.time;
  return pickAt(
    plot.traces.map(({ series }) => series),
    { time, value: click.value },
  );
}
