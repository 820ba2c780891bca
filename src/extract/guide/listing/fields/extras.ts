import type { Element } from '../../../../markup/index.ts';
import type { Programme } from '../../../../reader/kinds.ts';
import { bestOf, median } from '../../../../reader/statistics.ts';
import { isWordy, natureOf } from '../page/nature.ts';
import type { Piece } from '../page/pieces.ts';
import { FIELD_NAMES } from '../page/wording.ts';
import type { Row } from '../rows/rows.ts';
import { type Column, isCalled, overlap, shareOf, shareOfNature, variety } from './columns.ts';

const EXTRA_FIELDS = ['episode', 'category', 'description'] as const;
type ExtraField = (typeof EXTRA_FIELDS)[number];
export type Extras = Pick<Programme, ExtraField | 'url'>;
type ExtraColumns = Partial<Record<ExtraField, Column>>;

const LEAST_SIGN = 0.4;
const LONGEST_CATEGORY = 40;
const SHORTEST_DESCRIPTION = 25;
/** Breaks ties in favour of the column that more rows have. */
const FILL_WEIGHT = 0.2;

const usualLength = (column: Column): number => median(column.sampled.map(([, { text }]) => text.length));

const SIGNS: Record<ExtraField, (column: Column) => number> = {
  episode: (column) => {
    const named = isCalled(column, FIELD_NAMES.episode) * Number(shareOfNature(column, 'genre') < LEAST_SIGN);
    return Math.max(shareOfNature(column, 'episode'), usualLength(column) > 2 * LONGEST_CATEGORY ? 0 : named);
  },
  category: (column) => {
    if (usualLength(column) > LONGEST_CATEGORY || shareOf(column, isWordy) < 0.8) return 0;
    return Math.max(isCalled(column, FIELD_NAMES.category), Math.min(1, 2 * shareOfNature(column, 'genre')));
  },
  description: (column) => {
    if (shareOfNature(column, 'words') < 0.8 || variety(column) === 0) return 0;
    const length = usualLength(column);
    const bySize = length < SHORTEST_DESCRIPTION ? 0 : LEAST_SIGN + Math.min(1, length / 300);
    return bySize + isCalled(column, FIELD_NAMES.description) / 2;
  },
};

/** The columns of the lesser fields, among those that are not `taken`. */
export function extraColumns(columns: Column[], taken: Column[]): ExtraColumns {
  const chosen: ExtraColumns = {};
  for (const field of EXTRA_FIELDS) {
    const used = [...taken, ...Object.values(chosen)];
    const free = columns.filter(
      (column) =>
        !/^order|^plain| badge /.test(column.key) && used.every((other) => overlap(column, other) < 0.5),
    );
    const likely = free.filter((column) => SIGNS[field](column) >= LEAST_SIGN);
    const best = bestOf(likely, (column) => SIGNS[field](column) + FILL_WEIGHT * column.fill);
    if (best) chosen[field] = best;
  }
  return chosen;
}

function addressOf(link: Element | undefined, base: string): string | undefined {
  const href = link?.attribute('href')?.trim();
  if (!href || href.startsWith('#')) return undefined;
  if (/^javascript:/i.test(href))
    return /^javascript:\s*(?!void)[\w.$]+\(\s*[^\s)]/i.test(href) ? href : undefined;
  const url = URL.parse(href, base);
  return url && /^https?:$/.test(url.protocol) ? url.href : undefined;
}

function linkOf(row: Row, title: Piece, base: string): string | undefined {
  const around = (element: Element): Element | undefined => element.closest('a[href]') ?? undefined;
  const own = addressOf(around(title.element), base) ?? addressOf(around(row.mark.element), base);
  if (own || row.element === row.container) return own;
  // Of the other links, only a picture or a copy of the title leads to the programme.
  const isAboutProgramme = (link: Element): boolean =>
    row.texts.some((piece) => piece.text === title.text && link.contains(piece.element));
  return addressOf(row.element.byTag('a').find(isAboutProgramme), base);
}

export function extrasOf(row: Row, title: Piece, columns: ExtraColumns, base: string): Extras {
  const extras: Extras = {};
  for (const field of EXTRA_FIELDS) {
    const piece = columns[field]?.cells.get(row);
    if (!piece || piece.text === title.text || extras.episode?.includes(piece.text)) continue;
    // "S1", "Ep2" and the episode's name may each have an element of their own.
    const isPartOfLine = field === 'episode' && natureOf(piece) === 'episode' && piece.line !== title.line;
    const parts = isPartOfLine
      ? row.texts.filter(({ line, kind }) => line === piece.line && kind === 'text')
      : [piece];
    extras[field] = parts.map(({ text }) => text).join(' ');
  }
  const url = linkOf(row, title, base);
  return url ? { ...extras, url } : extras;
}
