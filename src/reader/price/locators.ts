import { fold } from '../../text/tidy.ts';
import type { Content } from '../page/content.ts';
import { type MarkupNode, MarkupTree } from '../page/markup-tree.ts';
import type { PageNode } from '../page/tree.ts';
import { type ElementPath, pathOf, signatureOf } from '../recipe/element-path.ts';
import { type DataOffer, isStandard } from './evidence/data-offers.ts';
import { BESIDE, isOwn, type PageEvidence, type ShownAmount } from './evidence/evidence.ts';
import { type Heading, readHeading } from './evidence/heading.ts';
import { isReplaced, readLabelling } from './evidence/labels.ts';
import type { Mentions } from './features/amount.ts';
import type { DataLocator, OtherAmount, PriceRecipe, ShownLocator } from './recipe.ts';

/** A check looks at the amounts within this many pieces of text of the price. */
export const CLOSE = 8;
const MOST_OTHERS = 16;
const LARGEST_HEADING = 150;
const MOST_NAMESAKES = 20;

export function pathTo(node: PageNode): ElementPath {
  return pathOf((node as MarkupNode).element);
}

/** The first headings that have a tag and a text, in page order. */
function findNamesakes({ tree }: Content, tag: string, text: string, last = Infinity): Heading[] {
  if (!(tree instanceof MarkupTree)) return [];
  const { document } = tree;
  const [word = ''] = /[\p{L}\p{N}]{1,20}/u.exec(text) ?? [];
  const found: Heading[] = [];
  for (const index of document.indexesOfTag(tag)) {
    if (index > last || found.length >= MOST_NAMESAKES) break;
    if (document.endAt(index) - index > LARGEST_HEADING || !document.textAt(index).includes(word)) continue;
    const heading = readHeading(tree.nodeAt(index));
    if (heading.text === text) found.push(heading);
  }
  return found;
}

export function describeHeading({ content, heading }: PageEvidence): PriceRecipe['heading'] {
  if (!heading) return undefined;
  const { node, text } = heading;
  // Wrappers come and go, so an element counts only if the name is not in one like it inside.
  const position = innermost(findNamesakes(content, node.tag, text, node.end)).findIndex((each) =>
    node.holds(each.node),
  );
  return { path: pathTo(node), text, position: Math.max(0, position) };
}

function innermost(headings: Heading[]): Heading[] {
  return headings.filter(({ node }, at) => !headings[at + 1] || !node.holds(headings[at + 1]!.node));
}

export function locateHeading(content: Content, { heading }: PriceRecipe): Heading | undefined {
  const tag = heading?.path.at(-1)?.split(/[.#]/)[0];
  return heading && tag ? innermost(findNamesakes(content, tag, heading.text))[heading.position] : undefined;
}

export function labelOf({ candidate }: ShownAmount): string {
  return fold(readLabelling(candidate).before)
    .replace(/[^\p{L}]+/gu, ' ')
    .trim();
}

export function describeShown(shown: ShownAmount): ShownLocator {
  const { candidate, offset } = shown;
  return {
    path: pathTo(candidate.node),
    label: labelOf(shown),
    offset,
    role: readLabelling(candidate).role,
    isReplaced: isReplaced(candidate) || undefined,
    isAside: !isOwn(shown) || shown.card !== undefined || undefined,
  };
}

export function describeOther(shown: ShownAmount): OtherAmount {
  return {
    amount: shown.amount,
    label: labelOf(shown),
    element: signatureOf((shown.candidate.node as MarkupNode).element),
  };
}

/** The other amounts around the price, or around the name, which could be mistaken for it. In page order. */
export function describeOthers({ shown }: PageEvidence, price: Mentions | undefined): OtherAmount[] {
  const from = price?.shown[0]?.offset ?? 0;
  const distance = ({ offset }: ShownAmount): number => Math.abs(offset - from);
  return shown
    .filter((each) => each.amount !== price?.amount && distance(each) < BESIDE)
    .sort((one, other) => distance(one) - distance(other))
    .slice(0, MOST_OTHERS)
    .sort((one, other) => one.offset - other.offset)
    .map((each) =>
      distance(each) <= CLOSE ? { ...describeOther(each), isClose: true } : describeOther(each),
    );
}

function findKeyed(stated: DataOffer[], { source, key }: Pick<DataOffer, 'source' | 'key'>): DataOffer[] {
  return stated.filter(
    (each) => each.source === source && each.key === key && each.offer.amount && each.isOwn,
  );
}

/** One offer of each standard kind that gives the price. Other data is followed only where nothing else gives it. */
export function describeData({ stated }: PageEvidence, price: Mentions | undefined): DataLocator[] {
  const agreeing = price?.stated.filter((each) => each.isOwn) ?? [];
  const standard = [...Map.groupBy(agreeing.filter(isStandard), ({ source }) => source).values()].map(
    ([first]) => first!,
  );
  const informal = agreeing.find(({ source }) => source === 'state') ?? agreeing[0];
  const followed = standard.length > 0 || price?.shown[0] || !informal ? standard : [informal];
  return followed.map((offer) => {
    const alike = findKeyed(stated, offer);
    return { source: offer.source, key: offer.key, position: alike.indexOf(offer), count: alike.length };
  });
}

/** Among offers that share a key, the position holds only while there are as many. */
export function locateData({ stated }: PageEvidence, locator: DataLocator): DataOffer | undefined {
  const alike = findKeyed(stated, locator);
  return alike.length === locator.count ? alike[locator.position] : undefined;
}
