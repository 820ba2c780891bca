import { type PointerEvent, type ReactNode, type RefObject, useEffect, useState } from 'react';
import { useActiveTooltipLabel, usePlotArea } from 'recharts';
import { type SeriesPoint, pickNear } from './picking.ts';
import type { Plot } from './plot.ts';
import type { Period } from './spans.ts';

/** A drag over fewer pixels is a click. */
const LEAST_DRAG = 8;
/** The layer reaches this far past each side, where half of a point can lie. */
const OVERHANG = 10;

interface PointerLayerProps {
  plot: Plot;
  bottom: number;
  top: number;
  /** Is kept at the time that the tooltip shows. */
  activeTimeRef: RefObject<number | undefined>;
  onZoom: (period: Period) => void;
  onPick?: (picked: SeriesPoint) => void;
}

function offsetOf({ clientX, clientY, currentTarget }: PointerEvent): { x: number; y: number } {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  return { x: Math.min(Math.max(clientX - left - OVERHANG, 0), width - 2 * OVERHANG), y: clientY - top };
}

/** Lies over the plot: a drag zooms, and a click picks a point. */
export function PointerLayer({
  plot,
  bottom,
  top,
  activeTimeRef,
  onZoom,
  onPick,
}: PointerLayerProps): ReactNode {
  const area = usePlotArea();
  const activeTime = useActiveTooltipLabel();
  const [drag, setDrag] = useState<{ start: number; end: number }>();
  useEffect(() => {
    activeTimeRef.current = activeTime === undefined ? undefined : Number(activeTime);
  }, [activeTime, activeTimeRef]);
  if (!area) return null;

  const { from, to } = plot.period;
  const [timePerPixel, valuePerPixel] = [(to - from) / area.width, (top - bottom) / area.height];
  const timeAt = (x: number): number => Math.round(from + x * timePerPixel);
  const finish = (event: PointerEvent): void => {
    if (!drag) return;
    setDrag(undefined);
    const { x, y } = offsetOf(event);
    if (Math.abs(x - drag.start) >= LEAST_DRAG) {
      return onZoom({ from: timeAt(Math.min(x, drag.start)), to: timeAt(Math.max(x, drag.start)) });
    }
    const click = { time: timeAt(x), value: top - y * valuePerPixel };
    const picked = pickNear(plot, click, ({ time, value }) =>
      Math.hypot((time - click.time) / timePerPixel, (value - click.value) / valuePerPixel),
    );
    if (picked) onPick?.(picked);
  };
  const start = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { x } = offsetOf(event);
    setDrag({ start: x, end: x });
  };

  return (
    <g className="chart-pointer-layer" data-picks={onPick && true}>
      {drag && (
        <rect
          {...area}
          x={area.x + Math.min(drag.start, drag.end)}
          width={Math.abs(drag.end - drag.start)}
          fill="var(--accent)"
          fillOpacity={0.15}
        />
      )}
      <rect
        {...area}
        x={area.x - OVERHANG}
        width={area.width + 2 * OVERHANG}
        fill="transparent"
        onPointerDown={start}
        onPointerMove={(event) => drag && setDrag({ ...drag, end: offsetOf(event).x })}
        onPointerUp={finish}
        onPointerCancel={() => setDrag(undefined)}
      />
    </g>
  );
}
