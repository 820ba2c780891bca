import type { Content } from '../../reader/page/content.ts';
import type { Hints } from '../../reader/hints/hints.ts';
import { most } from '../tally.ts';
import { UNSURE } from '../scale.ts';
import type { Kind, Offer, Row } from '../../reader/kinds.ts';
import { isMadeUpHeader } from '../../reader/table/grid.ts';
import { confidenceOf, learnAs, type Lesson } from './learners.ts';
import { learnOffers, offersOf } from './shop.ts';
import { type Signs, signsOf } from './signs.ts';

/** A kind that is this sure ends the search. */
const CONVINCING = 0.75;
/** Below this, and with no sign that the page is a shop's or a guide, a find is a stray number. */
const STRAY = 0.5;
const FEWEST_CLOCKS = 3;
/** A product's videos and opening hours give fewer times than this. */
const CLOCKS_OF_A_FULL_DAY = 16;
/** From this lean on, the page says that it is one product's. */
const PRODUCT_LEAN = 2;
/** From this one down, that it is a list. A link to a next page is not enough: blogs have one too. */
const LIST_LEAN = -2;
/** A table is the page's main content when it has this many rows, or this share of the text. */
const MAIN_TABLE = { rows: 15, fewestRows: 2, share: 0.25 };
const DOMINANT_TABLE_SHARE = 0.5;
/** A page with this much prose, and no sign of a shop, is an article unless it lists this many items. */
const ARTICLE = { prose: 1200, fewestItems: 8, leastNames: 0.125 };

const NOTHING =
  'The page has no price, list, TV guide or table to track; to track another value, name it by its label.';

function kindOfHints({ fields = {}, table, keyColumn }: Hints): Kind | undefined {
  if (fields.value) return 'value';
  if (fields.start ?? fields.title) return 'guide';
  return table !== undefined || keyColumn !== undefined ? 'table' : undefined;
}

function rowsOf({ learned }: Lesson): Row[] {
  return learned.status === 'ok' ? (learned.records as Row[]) : [];
}

/** The share of the page's text that a table holds; all of it for a page that is data. */
function shareOfPage(table: Lesson, content: Content, signs: Signs): number {
  if (content.format !== 'html') return 1;
  const cells = rowsOf(table).flatMap((row) => Object.values(row));
  return (
    cells.reduce((sum: number, cell) => sum + String(cell ?? '').length, 0) / Math.max(1, signs.textLength)
  );
}

function hasHeaders(table: Lesson): boolean {
  return Object.keys(rowsOf(table)[0] ?? {}).some((name) => !isMadeUpHeader(name));
}

function isMainTable(table: Lesson, share: number): boolean {
  const rows = rowsOf(table);
  const hasFigures = rows.some((row) => Object.values(row).some((cell) => typeof cell === 'number'));
  const isHeaded = hasHeaders(table);
  if (
    rows.length < MAIN_TABLE.fewestRows ||
    Object.keys(rows[0] ?? {}).length < 2 ||
    !(isHeaded || hasFigures)
  )
    return false;
  return share >= MAIN_TABLE.share || (isHeaded && rows.length >= MAIN_TABLE.rows);
}

/** A page with neither times nor amounts may be a guide that keeps its programmes in data. */
function looksLikeGuide({ clocks, amounts, lean }: Signs): boolean {
  if (clocks < FEWEST_CLOCKS) return amounts === 0 && lean <= 0;
  return lean >= PRODUCT_LEAN ? clocks > CLOCKS_OF_A_FULL_DAY + amounts : clocks > amounts;
}

/** Tries the likelier of a shop's page and a guide first, and the other only if that does not convince. */
function learnShopOrGuide(content: Content, signs: Signs): Lesson {
  const asShop = (): Lesson => learnOffers(content, signs.lean);
  const asGuide = (): Lesson => learnAs('guide', content);
  const isGuideFirst = looksLikeGuide(signs);
  const first = isGuideFirst ? asGuide() : asShop();
  const isContested = isGuideFirst ? signs.amounts > 0 : signs.clocks >= FEWEST_CLOCKS && signs.lean < 1;
  if (confidenceOf(first) >= (isContested ? CONVINCING : STRAY)) return first;
  const second = isGuideFirst ? asShop() : asGuide();
  return confidenceOf(second) > confidenceOf(first) ? second : first;
}

/** Whether a list is what a page with much prose is for: a shelf of goods, or a price list that holds its own. */
function outweighsProse(offers: Offer[], proseLength: number): boolean {
  const priced = offers.filter(({ amount, currency }) => amount && currency);
  if (priced.length < Math.max(ARTICLE.fewestItems, offers.length / 2)) return false;
  const namesLength = priced.reduce((sum, { name }) => sum + (name?.length ?? 0), 0);
  return most(priced, ({ url, image }) => url && image) || namesLength >= ARTICLE.leastNames * proseLength;
}

/** Whether a find is only some amounts or times in an article, or in a box beside it. */
function isIncidental(lesson: Lesson, { proseLength, lean, clocks }: Signs): boolean {
  const confidence = confidenceOf(lesson);
  if (lesson.kind === 'guide' && clocks >= CLOCKS_OF_A_FULL_DAY) return false;
  const isArticle = proseLength >= ARTICLE.prose && lean < 1 && lean > LIST_LEAN;
  if (!isArticle || lesson.kind === 'price') return confidence < STRAY && lean === 0 && proseLength > 0;
  return confidence < UNSURE || (lesson.kind === 'list' && !outweighsProse(offersOf(lesson), proseLength));
}

/** Whether a table that fills the page says more about it than an unconvincing find of another kind. */
function yieldsToTable(lesson: Lesson, table: Lesson, share: number, content: Content): boolean {
  // Only headers could say that the amounts beside the names are anything but prices.
  if (lesson.kind === 'list' && !hasHeaders(table) && confidenceOf(lesson) >= STRAY) return false;
  const isStrayPrice = lesson.kind === 'price' && content.format === 'html' && share >= DOMINANT_TABLE_SHARE;
  return isStrayPrice || confidenceOf(lesson) < UNSURE;
}

function learnUnhinted(content: Content): Lesson {
  const signs = signsOf(content);
  const found = learnShopOrGuide(content, signs);
  const nothing: Lesson = { kind: found.kind, learned: { status: 'empty', reason: NOTHING } };
  const best = confidenceOf(found) === 0 || isIncidental(found, signs) ? nothing : found;
  const isDeclared = best !== nothing && best.kind === 'price' && signs.lean >= PRODUCT_LEAN;
  const isGuide = best.kind === 'guide' && confidenceOf(best) >= STRAY;
  if (confidenceOf(best) >= CONVINCING || isDeclared || isGuide) return best;

  const table = learnAs('table', content);
  const share = shareOfPage(table, content, signs);
  if (isMainTable(table, share) && yieldsToTable(best, table, share, content)) return table;
  if (best !== nothing || content.format === 'html') return best;

  const value = learnAs('value', content);
  return typeof Object.values(rowsOf(value)[0] ?? {})[0] === 'number' ? value : nothing;
}

/** Learns a page as the kind that it is: by the hints if they tell, or else by its own signs. */
export function learnAnyKind(content: Content, hints: Hints): Lesson {
  const hinted = kindOfHints(hints);
  if (hinted) return learnAs(hinted, content, hints);
  if (Object.keys(hints.fields ?? {}).length === 0) return learnUnhinted(content);
  const { kind, learned } = learnOffers(content, signsOf(content).lean);
  return learnAs(learned.status === 'ok' ? kind : 'price', content, hints);
}
