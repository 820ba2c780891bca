import type { Programme } from '../../values/programme.ts';
import { mayHoldGuide } from '../guide/screening.ts';
import type { Kind, Offer, RecordOf } from '../kinds.ts';
import { LABEL_WORDS } from '../lexicon/labels.ts';
import { isPriceHeader } from '../list/items.ts';
import { rankLists, rankShownLists } from '../list/learn.ts';
import { LEAST_CERTAINTY, type RankedCandidate } from '../list/rank.ts';
import { type Learned, UNSURE } from '../outcome.ts';
import { pageAmounts } from '../page/amounts.ts';
import type { Content } from '../page/content.ts';
import type { MarkupNode } from '../page/markup-tree.ts';
import { spellOut } from '../page/naming.ts';
import { between } from '../page/tree.ts';
import { type Features, logOdds, logScale } from '../ranking/ranker.ts';
import { READERS } from '../readers.ts';
import type { Recipe } from '../reading.ts';
import { distinctShare, mean, sample, share } from '../statistics.ts';
import { measureMainTable } from '../table/main-table.ts';
import { pageFeatures } from './signs.ts';

export type AnyLearned = Learned<RecordOf[Kind], Recipe>;

/** A kind that the page may be; with none, the page has nothing to track. */
export interface KindCandidate {
  kind: Kind | undefined;
  features: Features;
  /** Where the reading had to be made to describe it. */
  learned?: AnyLearned;
}

const SAMPLED = 12;
const MOST_COUNTED = 60;
/** So many items are a shop's list, and no box beside an article. */
const LONG_LIST = 8;
/** Items with less of a page's text than this stand beside what it is about. */
const ASIDE_SHARE = 0.15;
/** A table or a file with this many rows is no product's page, and weighing each of its amounts would be slow. */
const MOST_ROWS_OF_PRODUCT = 1000;

function priceFeatures(learned: AnyLearned, list: RankedCandidate | undefined): Features {
  // A product's page that shows no price is still no list of the suggestions on it.
  if (learned.status !== 'ok') return { unread: true };
  const [offer] = learned.records as Offer[];
  const own = learned.places?.find(({ field }) => field === 'amount');
  const items = list && !list.source.tree.isData ? (list.nodes as MarkupNode[]) : [];
  const [start, end] = [items[0]?.element.startOffset, items.at(-1)?.element.endOffset];
  const isBeforeItems = own !== undefined && own.start < (start ?? 0);
  return {
    certainty: logOdds(learned.confidence) / 3,
    'sure and unrivalled': learned.confidence >= UNSURE && !list,
    'no amount': offer?.amount === null,
    'has stock': offer?.availability !== null,
    'has variants': (learned.variants?.length ?? 0) > 1,
    'among items':
      own !== undefined && items.length > 1 && own.start >= start! && own.start < end! && list!.certainty,
    'before items': isBeforeItems,
    'sure before items': isBeforeItems && learned.confidence >= UNSURE,
  };
}

function listFeatures(
  { nodes, source, certainty, presence }: RankedCandidate,
  content: Content,
  hasPrice: boolean,
): Features {
  const amounts = sample(nodes, SAMPLED).map(({ index, end }) => between(source.amounts, index, end));
  const { pieces } = source.tree;
  const linked = share(sample(nodes, SAMPLED), (node) => node.pieces.some((piece) => piece.node.link));
  const length = (some: typeof pieces): number => mean(some, ({ text }) => text.length) * some.length;
  const textShare =
    (mean(sample(nodes, SAMPLED), (node) => length(node.pieces)) * nodes.length) / length(pieces);
  return {
    presence: logOdds(presence) / 3,
    certainty: logOdds(certainty) / 3,
    count: logScale(
      Math.min(
        MOST_COUNTED,
        mean(amounts, (own) => Math.min(own.length, nodes.length > 1 ? 1 : MOST_COUNTED)) * nodes.length,
      ),
    ),
    marked: share(amounts, (own) =>
      own.some(({ mark, node }) => mark ?? isPriceHeader(`${node.parent?.naming} ${node.naming}`)),
    ),
    linked,
    'two, unlinked': nodes.length <= 2 && 1 - linked,
    'long and linked': nodes.length >= LONG_LIST && linked,
    'share of text': textShare,
    'linked, fills the page, unrivalled': textShare > 0.5 && !hasPrice && certainty * linked,
    'small and unlinked': textShare < ASIDE_SHARE && 1 - linked,
    pictured: share(
      sample(nodes, SAMPLED),
      (node) => !source.tree.isData && source.tree.byTag('img', node).length > 0,
    ),
    'in a region': nodes[0]!.parent?.region !== undefined,
    embedded: source.tree !== content.tree,
  };
}

function guideFeatures(
  learned: AnyLearned,
  table: ReturnType<typeof measureMainTable>,
): Features | undefined {
  if (learned.status !== 'ok') return undefined;
  return {
    certainty: logOdds(learned.confidence) / 3,
    count: logScale(Math.min(MOST_COUNTED, learned.records.length)),
    // Forecasts and logs have times too, beside measurements and a few words that recur.
    'among numbers': table?.numericShare,
    'distinct titles': distinctShare(
      sample(learned.records as Programme[], SAMPLED).map(({ title }) => title),
    ),
  };
}

/** A timetable has times beside names too, and only its headers tell it from a guide. */
function isTimetable(table: ReturnType<typeof measureMainTable>): boolean {
  if (!table || table.textShare < ASIDE_SHARE) return false;
  return (
    table.headers.filter((header) => LABEL_WORDS.conceptsIn(spellOut(header)).has('journey')).length >= 2
  );
}

function tableFeatures(table: ReturnType<typeof measureMainTable>): Features | undefined {
  if (!table || table.columns < 2 || table.rows < 2) return undefined;
  return {
    rows: logScale(Math.min(MOST_COUNTED, table.rows)),
    columns: logScale(table.columns),
    headed: table.isHeaded,
    numeric: table.numericShare,
    'share of text': table.textShare,
    'has prices': table.headers.some(isPriceHeader),
    'has money': share(table.sample, (cells) => cells.some((text) => /\p{Sc}/u.test(text))),
  };
}

/** In HTML any text could be a value, so only data is taken for one. */
function valueFeatures(learned: AnyLearned): Features | undefined {
  const [name, value] = Object.entries((learned.status === 'ok' && learned.records[0]) || {})[0] ?? [];
  return typeof value === 'number' ? { 'is called price': isPriceHeader(name!) } : undefined;
}

/** Each kind that gives any reading of a page and, last, "nothing". Every kind weighs the page's signs for itself. */
export function findKindCandidates(content: Content): KindCandidate[] {
  const learnAs = (kind: Kind): AnyLearned => READERS[kind].learn(content, {});
  const table = measureMainTable(content);
  const mayBeProduct = (table?.rows ?? 0) < MOST_ROWS_OF_PRODUCT && content.format !== 'csv';
  const price = mayBeProduct ? learnAs('price') : undefined;
  // Parsing a page's data is slow, and needless beside a price that is sure and shown.
  const isPriceSure = price?.status === 'ok' && price.confidence >= UNSURE && pageAmounts(content).length > 0;
  const [best] = isPriceSure ? rankShownLists(content) : rankLists(content);
  const list = best && best.certainty >= LEAST_CERTAINTY ? best : undefined;
  const guide = mayHoldGuide(content) && !isTimetable(table) ? learnAs('guide') : undefined;
  const value = content.format !== 'html' && !list && !tableFeatures(table) ? learnAs('value') : undefined;

  const signs = pageFeatures(content);
  const described: [Kind | undefined, Features | undefined, AnyLearned?][] = [
    ['price', price && priceFeatures(price, list), price],
    ['list', list && listFeatures(list, content, price?.status === 'ok')],
    ['guide', guide && guideFeatures(guide, table), guide],
    ['table', tableFeatures(table)],
    ['value', value && valueFeatures(value), value],
    [undefined, {}],
  ];
  return described.flatMap(([kind, own, learned]) => {
    const named = Object.entries({ always: true, ...signs, ...own }).map(([name, each]) => [
      `${kind ?? 'none'}: ${name}`,
      each,
    ]);
    return own ? { kind, features: Object.fromEntries(named), learned } : [];
  });
}
