import { fold } from '../../text/tidy.ts';
import type { Content } from '../page/content.ts';
import { type MarkupNode, MarkupTree } from '../page/markup-tree.ts';
import type { PageNode } from '../page/tree.ts';
import { type ElementPath, elementPathOf, signatureOf } from '../recipe/element-path.ts';
import { type DataOffer, isStandard } from './evidence/data-offers.ts';
import { BESIDE, type Mentions, type PageEvidence } from './evidence/evidence.ts';
import { LARGEST_HEADING, type ProductHeading, readHeading } from './evidence/heading.ts';
import { isReplaced } from './evidence/labels.ts';
import type { ShownAmount } from './evidence/placement.ts';
import type { DataLocator, OtherAmount, PriceRecipe, ShownLocator } from './recipe.ts';
import { type NearCue, STOCK_REACH } from './stock.ts';

/** A check looks at the amounts within this many pieces of text of the price. Their labels stand beyond them. */
const CLOSE = 8;
const MARGIN = CLOSE + 4;
const MOST_OTHERS = 16;
const MOST_NAMESAKES = 20;

export function pathTo(node: PageNode): ElementPath {
  return elementPathOf((node as MarkupNode).element);
}

/** The first headings that have a tag and a text. Wrappers come and go, so of nested ones the innermost counts. */
function findNamesakes({ tree }: Content, tag: string, text: string, count: number): ProductHeading[] {
  if (!(tree instanceof MarkupTree)) return [];
  const { document } = tree;
  const [word = ''] = /[\p{L}\p{N}]{1,20}/u.exec(text) ?? [];
  const found: ProductHeading[] = [];
  for (const index of document.indexesOfTag(tag)) {
    const isInner = found.at(-1)?.node.holds({ index });
    if (found.length >= count && !isInner) break;
    if (document.endAt(index) - index > LARGEST_HEADING || !document.textAt(index).includes(word)) continue;
    const heading = readHeading(tree.nodeAt(index));
    if (heading.text === text) found[found.length - (isInner ? 1 : 0)] = heading;
  }
  return found;
}

function buildHeadingLocator(content: Content, { node, text }: ProductHeading): PriceRecipe['heading'] {
  const position = findNamesakes(content, node.tag, text, MOST_NAMESAKES).findIndex((each) =>
    node.holds(each.node),
  );
  return { path: pathTo(node), text, position: Math.max(0, position) };
}

export function locateHeading(content: Content, { heading }: PriceRecipe): ProductHeading | undefined {
  const tag = heading?.path.at(-1)?.split(/[.#]/)[0];
  return heading && tag
    ? findNamesakes(content, tag, heading.text, heading.position + 1)[heading.position]
    : undefined;
}

export function labelKeyOf({ label }: ShownAmount): string {
  return fold(label.before)
    .replace(/[^\p{L}]+/gu, ' ')
    .trim();
}

function buildShownLocator(shown: ShownAmount): ShownLocator {
  const { candidate, offset } = shown;
  return {
    path: pathTo(candidate.node),
    label: labelKeyOf(shown),
    offset,
    role: shown.label.role,
    isReplaced: isReplaced(candidate) || undefined,
    isAside: !shown.isOwn || shown.card !== undefined || undefined,
  };
}

export function rememberOther(shown: ShownAmount): OtherAmount {
  const element = signatureOf((shown.candidate.node as MarkupNode).element);
  return { amount: shown.amount, label: labelKeyOf(shown), element };
}

/** The other amounts around the price, or around the name, which could be mistaken for it. The nearest first. */
export function rememberOthers({ shown }: PageEvidence, price: Mentions | undefined): OtherAmount[] {
  const distance = ({ offset }: ShownAmount): number => Math.abs(offset - (price?.shown[0]?.offset ?? 0));
  return shown
    .filter((each) => each.amount !== price?.amount && distance(each) < BESIDE)
    .sort((one, other) => distance(one) - distance(other))
    .slice(0, MOST_OTHERS)
    .map((each) => ({ ...rememberOther(each), isClose: distance(each) <= CLOSE || undefined }));
}

function findKeyed({ stated }: PageEvidence, { source, key }: DataOffer | DataLocator): DataOffer[] {
  return stated.filter((each) => each.source === source && each.key === key && each.offer.amount);
}

/** One offer of each standard kind that gives the price. Other data is followed only where nothing else gives it. */
function buildDataLocators(evidence: PageEvidence, { shown, stated }: Mentions): DataLocator[] {
  const firsts = [...Map.groupBy(stated, ({ source }) => source).values()].map(([first]) => first!);
  const standard = firsts.filter(isStandard);
  const followed = standard.length > 0 || shown[0] ? standard : firsts.slice(-1);
  return followed.map((offer) => {
    const alike = findKeyed(evidence, offer);
    return { source: offer.source, key: offer.key, position: alike.indexOf(offer), count: alike.length };
  });
}

/** Among offers that share a key, the position holds only while there are as many. */
export function locateData(evidence: PageEvidence, locator: DataLocator | undefined): string | undefined {
  const alike = locator ? findKeyed(evidence, locator) : [];
  return alike.length === locator?.count ? alike[locator.position]?.offer.amount : undefined;
}

export function buildLocators(
  evidence: PageEvidence,
  price: Mentions | undefined,
  cues: NearCue[],
): Pick<PriceRecipe, 'heading' | 'shown' | 'data' | 'otherData' | 'reach'> {
  const { content, heading, stated } = evidence;
  const [shown, data] = [price?.shown[0], price ? buildDataLocators(evidence, price) : []];
  const sources = new Set(stated.filter(isStandard).map(({ source }) => source));
  // A check reads around the price, and to the nearest words and button of each kind that told the stock state.
  const own = shown?.offset ?? 0;
  const telling = [...Map.groupBy(cues, ({ says }) => says).values()].map(([cue]) => cue!.place.offset);
  const offsets = [0, own, ...(cues.length > 0 ? telling : [own + STOCK_REACH.words])];
  return {
    heading: heading && buildHeadingLocator(content, heading),
    shown: shown && buildShownLocator(shown),
    data,
    otherData: [...sources].filter((source) => !data.some((each) => each.source === source)),
    reach: [MARGIN - Math.min(...offsets), Math.max(...offsets) + MARGIN],
  };
}
