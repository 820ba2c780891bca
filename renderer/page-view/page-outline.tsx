import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { OutlineBlock, OutlineRun } from '../../src/reader/outline/blocks.ts';
import type { PageChoice } from '../../src/tracker/sources/outlines.ts';
import { api, unwrap } from '../api/client.ts';
import { Loaded } from '../components/loaded.tsx';
import { fieldLabel } from './fields.ts';
import './page-view.css';

/** Private-use characters, which mean something only in the page's own icon font. */
const ICON_GLYPH = /\p{Co}/gu;

interface Pickable {
  /** Makes every piece of text a button. */
  onPick?: (run: OutlineRun) => void;
}

function Run({ run, onPick }: Pickable & { run: OutlineRun }): ReactNode {
  const { field, isStruck } = run;
  const text = run.text.replaceAll(ICON_GLYPH, '');
  const shown = isStruck ? <s>{text}</s> : text;
  const marked =
    field === undefined ? (
      shown
    ) : (
      <mark data-field={field} title={fieldLabel(field)}>
        {shown}
      </mark>
    );
  if (!onPick || text.trim() === '') return marked;
  return (
    <button type="button" onClick={() => onPick(run)}>
      {marked}
    </button>
  );
}

/** A block that is no row is one cell. */
function cellsOf({ runs }: OutlineBlock): OutlineRun[][] {
  const cells: OutlineRun[][] = [];
  for (const run of runs) {
    if (run.opensCell || cells.length === 0) cells.push([]);
    cells.at(-1)?.push(run);
  }
  return cells;
}

function Block({ block, onPick }: Pickable & { block: OutlineBlock }): ReactNode {
  return (
    <div
      className="outline-block"
      data-type={block.type}
      style={{ paddingLeft: `${(block.indent ?? 0) * 2}ch` }}
    >
      {cellsOf(block).map((runs, cellIndex) => (
        <div key={cellIndex} dir="auto">
          {runs.map((run, index) => (
            <Run key={index} run={run} onPick={block.type === 'gap' ? undefined : onPick} />
          ))}
        </div>
      ))}
    </div>
  );
}

export function Blocks({
  blocks,
  label,
  onPick,
}: Pickable & { blocks: OutlineBlock[]; label: string }): ReactNode {
  const view = useRef<HTMLDivElement>(null);
  // Scrolls only this box, where scrollIntoView would move the window too.
  useLayoutEffect(() => {
    const box = view.current;
    const mark = box?.querySelector<HTMLElement>('mark[data-field="amount"]') ?? box?.querySelector('mark');
    if (box && mark) box.scrollTop = mark.offsetTop - box.clientHeight / 2;
  }, [blocks]);
  return (
    <div ref={view} className="outline" role="group" aria-label={label} tabIndex={0}>
      {blocks.length === 0 && <p className="muted">This page has no text to show.</p>}
      {blocks.map((block, index) => (
        <Block key={index} block={block} onPick={onPick} />
      ))}
    </div>
  );
}

/** A page's text with its values highlighted. It is never drawn as markup, so nothing in it can run or load. */
export function PageOutline({
  page,
  label,
  onPick,
}: Pickable & { page: PageChoice; label: string }): ReactNode {
  const query = useQuery({
    queryKey: ['outline', page],
    queryFn: () => unwrap(api.pages.outline.$post({ json: page })),
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <Loaded query={query}>{({ blocks }) => <Blocks blocks={blocks} label={label} onPick={onPick} />}</Loaded>
  );
}
