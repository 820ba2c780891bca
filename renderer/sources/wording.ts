import type { Kind } from '../../src/reader/kinds.ts';
import type { CheckStatus } from '../../src/store/check-status.ts';
import { RECORD_NOUNS } from '../../src/text/phrases.ts';
import { hasEveryWord } from '../../src/text/word-filter.ts';
import type { Source } from '../api/queries.ts';
import type { Tone } from '../components/badge.tsx';
import { formatCount } from '../../src/text/format-number.ts';

export const KIND_LABELS: Record<Kind, string> = {
  price: 'Product',
  list: 'Price list',
  guide: 'TV guide',
  table: 'Table',
  value: 'Single value',
};

export const STATUSES: Record<CheckStatus, { label: string; tone: Tone }> = {
  ok: { label: 'OK', tone: 'good' },
  repaired: { label: 'New layout', tone: 'accent' },
  broken: { label: 'Layout broken', tone: 'danger' },
  blocked: { label: 'Blocked', tone: 'danger' },
  empty: { label: 'Nothing found', tone: 'warning' },
  failed: { label: 'Not reachable', tone: 'danger' },
  held: { label: 'Needs confirming', tone: 'warning' },
};

/** "18 items", "1 price". */
export function formatRecords(count: number, kind: Kind): string {
  return formatCount(count, RECORD_NOUNS[kind]);
}

export function sourcesMatching<Named extends Pick<Source, 'title' | 'site' | 'url'>>(
  sources: Named[],
  typed: string,
): Named[] {
  return sources.filter(({ title, site, url }) => hasEveryWord(`${title} ${site} ${url}`, typed));
}
