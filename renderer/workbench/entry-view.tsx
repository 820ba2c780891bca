import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { CircleCheck, Link2, type LucideIcon, SearchX, Tags } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PageEntry, EntryList } from '../../src/tracker/workbench/entries.ts';
import { api, unwrap } from '../api/client.ts';
import { EmptyState } from '../components/empty-state.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Notice } from '../components/notice.tsx';
import { formatCount } from '../../src/text/format-number.ts';
import { LineList } from './line-list.tsx';
import { ASK_ONCE, type ViewProps } from './queries.ts';

type Wording = [noun: string, icon: LucideIcon, whenEmpty: string, advice: string];
const RESULTS: Wording = [
  'result',
  SearchX,
  'Nothing matches',
  'Try fewer words. If scripts build this page, load it in a browser.',
];
const WORDINGS: Record<EntryList['of'], Wording> = {
  links: ['link', Link2, 'No links', 'If scripts build this page, load it in a browser.'],
  metadata: [
    'item',
    Tags,
    'No metadata',
    'The page has no title, meta tags or JSON-LD. The tree shows what it has.',
  ],
  report: [
    'fault',
    CircleCheck,
    'The markup has no faults',
    'Every tag is known, closed and nested as it should be.',
  ],
  text: RESULTS,
  pattern: RESULTS,
  css: RESULTS,
};

function contentOf({ name, text }: PageEntry): ReactNode {
  return (
    <>
      <bdi className="entry-name truncate muted">{name}</bdi>
      <bdi className="truncate">{text}</bdi>
    </>
  );
}

/** Places in the page, one to a line. */
export function EntryView({ page: { id }, spot, onPick, list }: ViewProps & { list: EntryList }): ReactNode {
  const query = useQuery({
    queryKey: ['workbench', id, 'entries', list],
    queryFn: () => unwrap(api.workbench.entries.$post({ json: { id, list } })),
    placeholderData: keepPreviousData,
    ...ASK_ONCE,
  });
  const [noun, icon, whenEmpty, advice] = WORDINGS[list.of];
  if (query.error && 'sought' in list) return <Notice tone="warning">{query.error.message}</Notice>;
  return (
    <Loaded query={query}>
      {({ entries, isCut }) =>
        entries.length === 0 ? (
          <EmptyState icon={icon} title={whenEmpty}>
            {advice}
          </EmptyState>
        ) : (
          <div className="pane">
            <LineList
              label={formatCount(entries.length, noun)}
              count={entries.length}
              current={entries.findIndex((entry) => entry.spot === spot)}
              onMove={(index) => onPick(entries[index]!.spot)}
              line={(index) => ({
                className: 'entry',
                title: entries[index]!.text,
                children: contentOf(entries[index]!),
              })}
            />
            <p className="pane-footer muted small" role="status">
              {isCut && 'The first '}
              {formatCount(entries.length, noun)}
            </p>
          </div>
        )
      }
    </Loaded>
  );
}
