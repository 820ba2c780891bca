import { clip } from '../../../text/tidy.ts';
import type { Programme } from '../../../values/programme.ts';
import { bestOf, share } from '../../statistics.ts';
import type { GuideRow } from '../rows.ts';
import type { GuideSource } from '../source.ts';
import { type GuideField, hasAny, textTypeOf } from '../words.ts';
import { shareOfType, type TextColumn } from './columns.ts';
import { mayTitleEpisode, parseEpisodeText } from './episode.ts';

export type Extras = Omit<Programme, 'channel' | 'start' | 'stop' | 'title'>;
export type ExtraColumns = Partial<
  Record<'description' | 'category' | 'episode' | 'season' | 'number' | 'isNew' | 'url', TextColumn>
>;

const LONGEST_DESCRIPTION = 4000;
const SHORTEST_DESCRIPTION = 40;
const LONGEST_EPISODE = 200;

/** The columns that say more about each programme. `columns` hold neither titles, channels nor dates. */
export function findExtraColumns(columns: TextColumn[]): ExtraColumns {
  const free = new Set(
    columns.filter(
      ({ slot, own, outer }) =>
        !slot.startsWith('^') && !own.has('aside') && !(outer.has('channel') && !slot.includes('›')),
    ),
  );
  const take = (score: (column: TextColumn) => number | boolean): TextColumn | undefined => {
    // Of nested cells, the innermost is the field.
    const column = bestOf(
      free,
      (each) =>
        Number(score(each))
          ? Number(score(each)) + each.fill / 2 - each.sampled[0]!.pieces.length / 8 + 2
          : 0,
      0,
    );
    for (const each of free)
      if (column && each.sampled[0]!.pieces.includes(column.sampled[0]!.pieces[0]!)) free.delete(each);
    return column;
  };
  const isOf = ({ own, outer }: TextColumn, field: GuideField): boolean =>
    own.has(field) || (outer.has(field) && hasAny(own, 'name', 'title', 'number'));
  const isCount = (column: TextColumn): boolean =>
    !column.own.has('id') && column.sampled.every(({ text }) => /^\d{1,4}$/.test(text));
  const isText = (column: TextColumn): boolean =>
    shareOfType(column, 'words', 'genre', 'episode') > 0.5 &&
    !column.own.has('id') &&
    !column.sampled[0]!.attribute;
  return {
    isNew: take(({ own, sampled }) => own.has('isNew') && /^(?:true|false|[01])$/.test(sampled[0]!.text)),
    season: take((column) => isOf(column, 'season') && !column.own.has('episode') && isCount(column)),
    number: take((column) => isOf(column, 'episode') && isCount(column)),
    url: take(
      ({ own, outer, sampled }) =>
        own.has('link') &&
        !outer.has('aside') &&
        share(sampled, ({ text }) => /^(?:https?:)?\/(?!.*\.(?:jpe?g|png|webp))/.test(text)) > 0.5,
    ),
    category: take(
      (column) =>
        isText(column) &&
        column.length < SHORTEST_DESCRIPTION &&
        Number(isOf(column, 'category')) + Number(shareOfType(column, 'genre') > 0.4),
    ),
    description: take(
      (column) =>
        isText(column) &&
        (column.own.has('description')
          ? 2 + Math.min(1, column.length / 1000)
          : column.length >= SHORTEST_DESCRIPTION && !isOf(column, 'episode')),
    ),
    episode: take(
      (column) =>
        isText(column) &&
        // "sub" also begins `subCategory` and `subDescription`.
        !hasAny(column.own, 'category', 'description') &&
        Number(isOf(column, 'episode')) + Number(shareOfType(column, 'episode') > 0.5),
    ),
  };
}

/** A season and its episode may each have an element of their own. */
function withNumberBeside(text: string, { record }: GuideRow): string {
  const { tree } = record.node;
  const { season, episodeNumber, episodeTitle } = tree.cached(parseEpisodeText, text);
  if (!season || episodeNumber || episodeTitle || tree.isData) return text;
  const at = record.pieces.findIndex((piece) => piece.text === text);
  const beside =
    at < 0 ? undefined : record.pieces.slice(at + 1, at + 3).find((piece) => textTypeOf(piece) === 'episode');
  return beside && !tree.cached(parseEpisodeText, beside.text).season ? `${text} ${beside.text}` : text;
}

function findLink({ title, record }: GuideRow): string | undefined {
  const link =
    title.pieces[0]?.node.link ??
    title.node.link ??
    record.pieces.find(({ node }) => node.link && record.node.holds(node.link) && record.parts.length === 1)
      ?.node.link;
  const href = link?.attribute('href')?.trim();
  return href && !/^#|^javascript:(?:void|;|$)/.test(href) ? href : undefined;
}

export function readExtras(
  { content, tree }: GuideSource,
  row: GuideRow,
  at: number,
  columns: ExtraColumns,
): Extras {
  const read = (field: keyof ExtraColumns): string | undefined => {
    const text = columns[field]?.cells[at]?.text;
    return text === row.title.text ? undefined : text;
  };
  const shown = read('episode')?.slice(0, LONGEST_EPISODE);
  const written = shown && mayTitleEpisode(shown) ? withNumberBeside(shown, row) : undefined;
  const parts = written ? tree.cached(parseEpisodeText, written) : {};
  const [season, number] = [Number(read('season')) || undefined, Number(read('number')) || undefined];
  const numbering = number && !parts.episodeNumber ? `${season ? `S${season}` : ''}E${number}` : undefined;
  const link = tree.isData ? read('url') : findLink(row);
  const description = read('description');
  return {
    episode: [numbering, written].filter(Boolean).join(' '),
    ...parts,
    ...(season && { season }),
    ...(number && { episodeNumber: number }),
    category: read('category'),
    description: description && clip(description, LONGEST_DESCRIPTION),
    url: link?.startsWith('javascript:') ? link : link && URL.parse(link, content.page.url)?.href,
    isNew: (tree.isData && /^(?:true|1)$/.test(read('isNew') ?? '')) || undefined,
  };
}
