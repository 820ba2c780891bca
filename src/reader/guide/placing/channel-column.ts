import { bestOf, share } from '../../statistics.ts';
import { shareOfType, type TextColumn } from '../fields/columns.ts';
import type { GuideRow } from '../rows.ts';
import { isDate } from '../times/in-text.ts';
import { measureOrder } from '../times/time.ts';
import { hasAny, says } from '../words.ts';

const IN_ORDER = 0.95;
const LONGEST_NAME = 60;
const MOST_TRIED = 8;
/** In a filled column this varied, each channel has about one row. */
const ONE_EACH_VARIETY = 0.6;
const CHANNEL_NAME = /\STV\b|. TV$|^TV ?\d|\b(?:Channel|[CK]anal)\b|. (?:One|Two)$/;

/** Each row's channel, in the first spelling of its name. A row with no cell is on that of the row before. */
export function readChannels({ cells, filled }: TextColumn, rows: GuideRow[]): string[] {
  const names = new Map<string, string>();
  const firstSpellings = new Map<string, string>();
  for (const text of new Set(filled.map((cell) => cell.text))) {
    const key = text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\s|\.$/g, '');
    if (!firstSpellings.has(key)) firstSpellings.set(key, text.replace(/^logo | logo$/i, ''));
    names.set(text, firstSpellings.get(key)!);
  }
  let name = '';
  return rows.map((_, at) => (name = cells[at] ? names.get(cells[at].text)! : name));
}

function mayNameChannels(column: TextColumn): boolean {
  const { own, cells, length } = column;
  if (!cells[0] || length > LONGEST_NAME) return false;
  if (isDate(cells[0].text) && !own.has('channel') && !column.outer.has('channel')) return false;
  const isOther = hasAny(own, 'description', 'category', 'link', 'time', 'date', 'start', 'stop', 'length');
  return !isOther && shareOfType(column, 'time', 'length', 'episode', 'genre') < 0.5;
}

/** The column of markup that names each row's channel, or that of the first row of each group. `days` are by row. */
export function findChannelColumn(
  rows: GuideRow[],
  columns: TextColumn[],
  days: string[],
): TextColumn | undefined {
  const measure = (names: string[]): number | undefined =>
    measureOrder(Map.groupBy(rows, (_, at) => days[at]! + names[at]).values());
  const asIs = measure([]) ?? 1;
  const score = (column: TextColumn): number => {
    const { sampled, fill, variety, own, cells } = column;
    const wordiness = shareOfType(column, 'words');
    const soundsSo =
      variety < ONE_EACH_VARIETY && share(sampled, ({ text }) => CHANNEL_NAME.test(text)) > 0.5;
    if (wordiness > 0.5 && (soundsSo || (own.has('channel') && !own.has('programme')))) return 3 + fill;
    const leads = rows.every(
      ({ start, title }, at) => (cells[at]?.node.index ?? 0) < Math.max(start.node.index, title.node.index),
    );
    if (variety > ONE_EACH_VARIETY && fill > 0.5) return leads && asIs < 0.6 ? wordiness : 0;
    if (variety > ONE_EACH_VARIETY && !leads && cells.some((cell, at) => cell && cells[at + 1])) return 0;
    // Channels explain nearly all of the disorder; other labels explain a little of it by chance.
    const grouped = measure(readChannels(column, rows)) ?? 0;
    const explains = grouped >= IN_ORDER && grouped - asIs > (leads || fill <= 0.5 ? 0.025 : 0.1);
    return explains ? 1 + wordiness + Number(leads) / 2 : 0;
  };
  return bestOf(columns.filter(mayNameChannels), score, 0);
}

/** The share of programmes that start together with another of their list. `lists` tell those apart, by row. */
export function measureClashes(rows: GuideRow[], lists: string[]): number {
  const titles = new Map<string, string>();
  return share(rows, ({ start: { wall, clock }, title }, at) => {
    const key = `${lists[at]} ${wall ?? `${clock.hour}:${clock.minute}${clock.meridiem}`}`;
    if (!titles.has(key)) titles.set(key, title.text);
    return titles.get(key) !== title.text;
  });
}

/** How well a key would name channels: best by saying so and holding words, else by standing above the records. */
function scoreKey(column: TextColumn): number {
  const { own, outer, slot, fill, variety, sampled } = column;
  if (fill < 0.8 || hasAny(own, 'aside', 'kind', 'variant') || outer.has('aside')) return 0;
  const isWords = shareOfType(column, 'words', 'badge') > 0.5 && !own.has('id');
  const [isName, isId] = [hasAny(own, 'name', 'title'), hasAny(own, 'id', 'number')];
  if (own.has('channel') || (outer.has('channel') && (isName || isId)))
    return isWords ? 5 + Number(isName) : 1 + Number(isId);
  if (!slot.startsWith('^') || says(sampled[0]!.text, 'partOfDay', 'guide')) return 0;
  if (variety * sampled.length > 1) return isWords ? 3 + Number(isName) : 0.5;
  return isWords && own.has('name') && sampled[0]!.part.node.parent ? 2.5 : 0;
}

/** The best named of the keys that leave the fewest programmes starting together. */
export function findChannelKey(
  rows: GuideRow[],
  columns: TextColumn[],
  days: string[],
): TextColumn | undefined {
  const isNeeded = measureClashes(rows, days) > 0;
  const isConstant = ({ variety, sampled }: TextColumn): boolean => variety * sampled.length === 1;
  const best = columns
    .filter((column) => mayNameChannels(column) && scoreKey(column) > 0)
    .filter(
      (column) => isNeeded || isConstant(column) || column.own.has('channel') || column.outer.has('channel'),
    )
    .sort((one, other) => scoreKey(other) - scoreKey(one))
    .slice(0, MOST_TRIED);
  const clashes = best.map((column) =>
    measureClashes(
      rows,
      readChannels(column, rows).map((name, at) => name + days[at]),
    ),
  );
  return best.find((_, at) => clashes[at]! <= Math.min(...clashes) + 0.05);
}
