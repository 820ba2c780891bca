import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, startTransition, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useNow } from '../../api/status.ts';
import { formatTime } from '../../../src/text/format-time.ts';
import type { Channel, Programme } from '../data.ts';
import { dayName, midnightOf } from '../days.ts';
import { useFollowing } from '../following.ts';
import { lastPosition } from '../view-state.ts';
import { ChannelRow } from './channel-row.tsx';
import { durationOfWidth, ROW_HEIGHT, RULER_HEIGHT, TICK, widthOfDuration } from './geometry.ts';
import { useTiles } from './tiles.ts';
import type { GridNavigation } from './navigation.ts';
import './grid.css';

interface GuideGridProps {
  channels: Channel[];
  navigation: GridNavigation;
  onOpen: (programme: Programme) => void;
}

function Ruler({ ticks, origin, shown }: { ticks: number[]; origin: number; shown: number }): ReactNode {
  const now = useNow();
  return (
    <div className="guide-ruler" style={{ height: RULER_HEIGHT }} aria-hidden>
      <div className="guide-channel">{dayName(shown, now)}</div>
      <div className="guide-slots">
        {ticks.map((tick) => (
          <span key={tick} className="guide-tick numeric" style={{ left: widthOfDuration(tick - origin) }}>
            {tick === midnightOf(tick) ? <strong>{dayName(tick, now)}</strong> : formatTime(tick)}
          </span>
        ))}
        {now >= ticks[0]! && now <= ticks.at(-1)! && (
          <span className="guide-now-mark" style={{ left: widthOfDuration(now - origin) }} />
        )}
      </div>
    </div>
  );
}

/** Channels by time. Only the rows and hours near the view are in the document. */
export function GuideGrid({
  channels,
  navigation: { span, goal, onScroll },
  onOpen,
}: GuideGridProps): ReactNode {
  const now = useNow();
  const following = useFollowing();
  const scroller = useRef<HTMLDivElement>(null);
  const getScrollElement = (): HTMLDivElement | null => scroller.current;
  const origin = span.from;
  const position = lastPosition() ?? goal;
  const [scrolled, setScrolled] = useState(widthOfDuration(position.instant - origin));
  // What lies beyond the view is drawn once the view has been.
  const [isDrawn, setDrawn] = useState(false);
  // oxlint-disable-next-line react/incompatible-library -- The build does not use React Compiler.
  const rows = useVirtualizer({
    count: channels.length,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: RULER_HEIGHT,
    initialOffset: position.row * ROW_HEIGHT,
    overscan: isDrawn ? 4 : 0,
    useFlushSync: false,
    getScrollElement,
  });
  const columns = useVirtualizer({
    horizontal: true,
    count: Math.ceil((span.until - origin) / TICK),
    estimateSize: () => widthOfDuration(TICK),
    initialOffset: widthOfDuration(position.instant - origin),
    overscan: isDrawn ? 2 : 0,
    useFlushSync: false,
    getScrollElement,
  });
  useLayoutEffect(() => {
    const { instant, row } = lastPosition() ?? goal;
    scroller.current!.scrollTo(widthOfDuration(instant - origin), row * ROW_HEIGHT);
  }, [goal, origin]);

  const shownRows = rows.getVirtualItems();
  const ticks = columns.getVirtualItems().map(({ index }) => origin + index * TICK);
  const view = { from: ticks[0] ?? position.instant, until: (ticks.at(-1) ?? position.instant) + TICK };
  const top = Math.min(Math.floor(position.row), channels.length - 1);
  const { programmes, isLoaded } = useTiles(
    channels,
    shownRows[0]?.index ?? top,
    shownRows.at(-1)?.index ?? top,
    view,
  );
  useEffect(() => {
    if (isLoaded) startTransition(() => setDrawn(true));
  }, [isLoaded]);
  return (
    <div
      ref={scroller}
      className="guide-grid"
      role="region"
      aria-label="Programmes by channel and time"
      tabIndex={0}
      onScroll={({ currentTarget: { scrollLeft, scrollTop } }) => {
        // Rendered at once, since the text at the left edge would shake if it followed a frame later.
        flushSync(() => setScrolled(scrollLeft));
        onScroll({ instant: origin + durationOfWidth(Math.ceil(scrollLeft)), row: scrollTop / ROW_HEIGHT });
      }}
    >
      <div className="guide-sheet" style={{ width: columns.getTotalSize(), height: rows.getTotalSize() }}>
        <Ruler ticks={ticks} origin={origin} shown={origin + durationOfWidth(scrolled + 1)} />
        {shownRows.map(({ index, start }) => (
          <ChannelRow
            key={channels[index]!.id}
            channel={channels[index]!}
            top={start}
            origin={origin}
            scrolled={scrolled}
            programmes={programmes.get(channels[index]!.id) ?? (isLoaded ? [] : undefined)}
            following={following}
            onOpen={onOpen}
          />
        ))}
        {now >= origin && now < span.until && (
          <div className="guide-now" style={{ left: widthOfDuration(now - origin) }} />
        )}
      </div>
    </div>
  );
}
