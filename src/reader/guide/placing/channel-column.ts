import { bestOf, share } from '../../statistics.ts';
import { shareOfType, type TextColumn } from '../fields/columns.ts';
import type { Row } from '../rows.ts';
import { isDate } from '../times/in-text.ts';
import { measureOrder } from '../times/time.ts';
import { hasAny, says } from '../words.ts';

const MOSTLY = 0.8;
const IN_ORDER = 0.95;
const LONGEST_NAME = 60;
/** In a filled column this varied, each channel has about one row. */
const ONE_EACH_VARIETY = 0.6;
const CHANNEL_NAME = /\STV\b|. TV$|^TV ?\d|\b(?:Channel|[CK]anal)\b|. (?:One|Two)$/;

/** Each row's channel. A row with no cell is on that of the row before. */
export function readChannels({ cells }: TextColumn, rows: Row[]): string[] {
  let name = '';
  return rows.map(
    (_, at) =>
      (name = cells[at]?.attribute
        ? cells[at].text.replace(/^logo | logo$/i, '')
        : (cells[at]?.text ?? name)),
  );
}

function mayNameChannels(column: TextColumn): boolean {
  const isOther = hasAny(
    column.own,
    'description',
    'category',
    'link',
    'time',
    'date',
    'start',
    'stop',
    'length',
  );
  return (
    !!column.cells[0] &&
    !isOther &&
    column.length <= LONGEST_NAME &&
    shareOfType(column, 'time', 'length', 'episode') < 0.5 &&
    !isDate(column.cells[0].text)
  );
}

/** The column of a page's markup that names each row's channel, or that of the first row of each group. `days` are the rows' days. */
export function findChannelColumn(
  rows: Row[],
  columns: TextColumn[],
  days: unknown[],
): TextColumn | undefined {
  const measure = (names: string[]): number | undefined =>
    measureOrder(Map.groupBy(rows, (_, at) => `${String(days[at])} ${names[at]}`).values());
  const asIs = measure([]) ?? 1;
  const rate = (column: TextColumn): number => {
    const { sampled, fill, variety, own, cells } = column;
    const names = new Set(sampled.map(({ text }) => text));
    const wordiness = shareOfType(column, 'words');
    const soundsSo =
      names.size > 1 &&
      variety < ONE_EACH_VARIETY &&
      fill > MOSTLY &&
      share([...names], (name) => CHANNEL_NAME.test(name)) > 0.5;
    const isCalledSo = own.has('channel') && !hasAny(own, 'programme', 'series', 'episode', 'title');
    if (
      (isCalledSo || soundsSo) &&
      wordiness > 0.5 &&
      (fill <= 0.5 || variety <= ONE_EACH_VARIETY || asIs < MOSTLY)
    )
      return 3 + fill;
    if (
      names.size < 2 ||
      shareOfType(column, 'genre') > 0.3 ||
      sampled.some(({ text }) => says(text, 'partOfDay'))
    )
      return 0;
    const leads =
      share(
        rows,
        ({ start, title }, at) =>
          !cells[at] || cells[at].node.index < Math.max(start.node.index, title.node.index),
      ) === 1;
    const grouped = measure(readChannels(column, rows));
    if (grouped === undefined || (fill > 0.5 && variety > ONE_EACH_VARIETY))
      return leads && asIs < 0.6 ? wordiness : 0;
    // Channels explain nearly all of the disorder; genres explain a little of it by chance.
    const explains =
      grouped >= IN_ORDER &&
      1 - grouped <= (1 - asIs) / 4 &&
      grouped - asIs > (leads || fill <= 0.5 ? 0.025 : 0.1);
    return explains ? 1 + wordiness + Number(leads) / 2 : 0;
  };
  return bestOf(
    columns.filter((column) => mayNameChannels(column) && column.cells[0]!.pieces.length < 2),
    rate,
    0,
  );
}

/** The share of programmes that start together with another of their list. `lists` tell those apart, by row. */
export function measureClashes(rows: Row[], lists: string[]): number {
  const titles = new Map<string, string>();
  return share(rows, ({ start, title }, at) => {
    const key = `${lists[at]} ${start.wall ?? `${start.clock.hour}:${start.clock.minute}${start.clock.meridiem}`}`;
    if (!titles.has(key)) titles.set(key, title.text);
    return titles.get(key) !== title.text;
  });
}

/** The column of some data that tells the channels apart: by name if it can, and else by number, id or key. */
export function findChannelKey(rows: Row[], columns: TextColumn[], days: string[]): TextColumn | undefined {
  const asIs = measureClashes(rows, days);
  const rate = (column: TextColumn): number => {
    const { own, outer, slot, fill, variety, sampled } = column;
    if (
      fill < MOSTLY ||
      hasAny(own, 'aside', 'kind', 'variant') ||
      outer.has('aside') ||
      sampled[0]!.text.includes('//')
    )
      return 0;
    const isWords =
      shareOfType(column, 'words', 'genre', 'badge') > 0.5 &&
      !own.has('id') &&
      !/^(?:true|false)$/.test(sampled[0]!.text);
    const isNamed = hasAny(own, 'name', 'title');
    if (own.has('channel') || (outer.has('channel') && (isNamed || hasAny(own, 'id', 'number'))))
      return isWords
        ? 5 + Number(isNamed) + Number(!column.hasUnknownWord) / 2
        : 1 + Number(hasAny(own, 'id', 'number'));
    // Anything above the records may tell their lists apart.
    const differs = variety * sampled.length > 1;
    if (!slot.startsWith('^') || says(sampled[0]!.text, 'partOfDay', 'guide')) return 0;
    if (differs && asIs > 0) return isWords ? 3 + Number(isNamed) : 0.5;
    return isWords && !differs && own.has('name') && sampled[0]!.part.node.parent ? 2.5 : 0;
  };
  const rated = columns
    .filter(mayNameChannels)
    .map((column) => ({ column, rating: rate(column) }))
    .filter(({ rating }) => rating > 0);
  const best = rated
    .sort((one, other) => other.rating - one.rating)
    .slice(0, 8)
    .map(({ column }) => column);
  const clashes = best.map((column) =>
    measureClashes(
      rows,
      readChannels(column, rows).map((name, at) => name + days[at]),
    ),
  );
  return best.find((_, at) => clashes[at]! <= Math.min(...clashes) + 0.05);
}
