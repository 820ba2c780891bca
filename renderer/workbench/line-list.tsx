import { useVirtualizer } from '@tanstack/react-virtual';
import { type HTMLAttributes, type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from 'react';

const LINE_HEIGHT = 24;
const LINES_BEYOND_VIEW = 12;
const LINES_IN_A_PAGE = 15;

interface LineListProps {
  label: string;
  isTree?: boolean;
  count: number;
  /** -1 for none. */
  current: number;
  onMove: (index: number) => void;
  /** The content and any further attributes of a line. */
  line: (index: number) => HTMLAttributes<HTMLDivElement>;
  onKeyDown?: (event: KeyboardEvent) => void;
}

/** A list of any length with one current line. Only the lines in view are in the document. */
export function LineList({
  label,
  isTree,
  count,
  current,
  onMove,
  line,
  onKeyDown,
}: LineListProps): ReactNode {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- the build does not use the React Compiler
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => LINE_HEIGHT,
    overscan: LINES_BEYOND_VIEW,
  });
  const items = virtualizer.getVirtualItems();

  useEffect(() => {
    if (current < 0 || !scroller.current) return;
    const { scrollTop, clientHeight } = scroller.current;
    const top = current * LINE_HEIGHT;
    const beyond = Math.min(0, top - scrollTop) || Math.max(0, top + LINE_HEIGHT - scrollTop - clientHeight);
    // A step scrolls as little as it must; a jump lands where the lines around it show.
    if (Math.abs(beyond) <= LINE_HEIGHT) scroller.current.scrollTop += beyond;
    else scroller.current.scrollTop = top - clientHeight / 3;
  }, [current]);

  const move = (event: KeyboardEvent): void => {
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: LINES_IN_A_PAGE,
      PageUp: -LINES_IN_A_PAGE,
      End: count,
      Home: -count,
    };
    const step = steps[event.key as keyof typeof steps] as number | undefined;
    if (step === undefined) return onKeyDown?.(event);
    event.preventDefault();
    onMove(Math.max(0, Math.min(count - 1, current + step)));
  };

  return (
    <div
      ref={scroller}
      className="line-list"
      role={isTree ? 'tree' : 'listbox'}
      aria-label={label}
      aria-activedescendant={items.some(({ index }) => index === current) ? `${id}${current}` : undefined}
      tabIndex={0}
      onKeyDown={move}
    >
      <div role="presentation" style={{ height: virtualizer.getTotalSize(), paddingTop: items[0]?.start }}>
        {items.map(({ index }) => (
          <div
            key={index}
            id={`${id}${index}`}
            role={isTree ? 'treeitem' : 'option'}
            aria-selected={index === current}
            style={{ height: LINE_HEIGHT }}
            onClick={() => onMove(index)}
            {...line(index)}
          />
        ))}
      </div>
    </div>
  );
}
