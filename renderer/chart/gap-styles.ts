import type { GapKind } from './spans.ts';

interface GapStyle {
  label: string;
  dashes: string;
  width: number;
  /** Otherwise the series' own. */
  colour?: string;
}

/** The gaps differ in pattern, so that they can be told apart without colour. */
export const GAP_STYLES: Record<GapKind, GapStyle> = {
  sold_out: { label: 'Sold out', dashes: '5 4', width: 1.5 },
  no_price: { label: 'No price shown', dashes: '9 3 2 3', width: 1.5 },
  unlisted: { label: 'Not listed', dashes: '2 8', width: 3 },
  excluded: { label: 'Excluded', dashes: '1 3 5 3', width: 1.5, colour: 'var(--warning)' },
  no_rate: { label: 'No rate', dashes: '1 6', width: 1.5, colour: 'var(--text-muted)' },
  not_checked: { label: 'Not checked', dashes: '1.5 4', width: 1.5, colour: 'var(--text-muted)' },
  broken: { label: 'Layout broken', dashes: '2 2', width: 7, colour: 'var(--danger)' },
};
