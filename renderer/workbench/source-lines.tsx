import { type MouseEvent, type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { LineList } from './line-list.tsx';
import type { ViewProps } from './queries.ts';

/** In pixels, as workbench.css sets them. The gutter includes a scroll bar. */
const CHARACTER_WIDTH = 7.3;
const GUTTER_WIDTH = 84;
const LEAST_COLUMNS = 20;

/** Where each row starts, and its line number; 0 for the rest of a line that was wrapped. */
function rowsOf(source: string, columns: number): { starts: number[]; numbers: number[] } {
  const starts: number[] = [];
  const numbers: number[] = [];
  let [line, isWrapped] = [0, false];
  for (const { 0: text, index } of source.matchAll(
    new RegExp(`[^\\r\\n]{0,${columns}}(?:\\r\\n?|\\n)?`, 'gu'),
  )) {
    if (text === '') break;
    starts.push(index);
    numbers.push(isWrapped ? 0 : ++line);
    isWrapped = !/[\r\n]$/.test(text);
  }
  return { starts, numbers };
}

/** How many characters of a row's text lie before the pointer. */
function columnAt({ currentTarget, clientX, clientY }: MouseEvent): number {
  const code = currentTarget.querySelector('code')!;
  const caret = document.caretPositionFromPoint(clientX - CHARACTER_WIDTH / 2, clientY);
  if (!caret || !code.contains(caret.offsetNode)) return code.textContent.search(/\S|$/);
  const before = new Range();
  before.setStart(code, 0);
  before.setEnd(caret.offsetNode, caret.offset);
  return before.toString().length;
}

/** The source as it was written, wrapped to fit, with the pick marked. */
export function SourceLines({ source, spot, picked, onPick }: ViewProps & { source: string }): ReactNode {
  const pane = useRef<HTMLDivElement>(null);
  const [columns, setColumns] = useState<number>();
  useLayoutEffect(() => {
    const fit = (): void => {
      const width = pane.current?.clientWidth;
      if (width) setColumns(Math.max(LEAST_COLUMNS, Math.floor((width - GUTTER_WIDTH) / CHARACTER_WIDTH)));
    };
    const observer = new ResizeObserver(fit);
    observer.observe(pane.current!);
    return () => observer.disconnect();
  }, []);

  const { starts, numbers } = useMemo(() => rowsOf(columns ? source : '', columns ?? 1), [source, columns]);
  const cursor = spot && 'offset' in spot ? spot.offset : picked?.span?.start;
  const current = useMemo(() => starts.findLastIndex((start) => start <= (cursor ?? -1)), [starts, cursor]);
  const textOf = (row: number): string => source.slice(starts[row], starts[row + 1]).trimEnd();
  const pickAt = (row: number, column: number): void =>
    onPick({ offset: starts[row]! + Math.max(0, Math.min(column, textOf(row).length - 1)) });

  const contentOf = (row: number): ReactNode => {
    const text = textOf(row);
    const [from, to] = [picked?.span?.start, picked?.span?.end].map((at = 0) =>
      Math.max(0, at - starts[row]!),
    );
    const marked = text.slice(from, to);
    return (
      <>
        <span className="line-number">{numbers[row] || ''}</span>
        <code>
          {text.slice(0, from)}
          {marked && <mark>{marked}</mark>}
          {text.slice(to)}
        </code>
      </>
    );
  };

  return (
    <div ref={pane} className="pane">
      {columns && (
        <LineList
          label="Source"
          count={starts.length}
          current={current}
          onMove={(row) => pickAt(row, textOf(row).search(/\S/))}
          line={(row) => ({ children: contentOf(row), onClick: (event) => pickAt(row, columnAt(event)) })}
        />
      )}
    </div>
  );
}
