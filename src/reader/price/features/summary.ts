import { isNamedAsPrice } from '../../page/amounts.ts';
import { metaContent } from '../../page/meta.ts';
import { commonAncestor, type PageNode } from '../../page/tree.ts';
import { bestOf, commonest } from '../../statistics.ts';
import { type DataOffer, isStandard } from '../evidence/data-offers.ts';
import {
  BESIDE,
  distanceOf,
  isOwn,
  type PageEvidence,
  type Placement,
  type ShownAmount,
} from '../evidence/evidence.ts';
import { readLabelling } from '../evidence/labels.ts';

/** What all of a page's amounts are compared with. */
export interface PageSummary {
  evidence: PageEvidence;
  /** The heading, or what stands where it would. */
  anchor: PageNode;
  /** The buttons for buying, and the one of them that is likeliest this product's. */
  buttons: Placement[];
  button: Placement | undefined;
  /** The amounts that look like a price of this product, the nearest first. */
  plain: ShownAmount[];
  /** Those of them that no label calls something else. */
  unlabelled: ShownAmount[];
  /** The depths of the blocks that hold both the name and such an amount, the innermost first. */
  depths: number[];
  /** The offsets at which the text repeats the name. */
  echoes: number[];
  byMarkup: Map<string, ShownAmount[]>;
  currency: string | null | undefined;
  /** It calls itself so, as many shops' pages wrongly do. */
  isArticle: boolean;
  /** For each kind of data, its offers with a price; the product's own first. */
  bySource: Map<string, DataOffer[]>;
  /** The first amount of each standard kind of data. */
  leading: string[];
}

const LONGEST_PLAIN_TEXT = 25;
const MOST_PLAIN = 25;
const MOST_BUTTONS = 60;

/** The same for amounts that one template wrote. */
export function describeMarkup({ node }: Placement): string {
  return `${node.signature} ${node.parent?.signature} ${node.parent?.parent?.signature} ${node.depth}`;
}

function looksPlain(shown: ShownAmount): boolean {
  const { digits, mark, node, pieces, last, start, end } = shown.candidate;
  const otherLetters = start + pieces[last]!.text.length - end;
  return (
    isOwn(shown) &&
    !digits.isStruck &&
    otherLetters < LONGEST_PLAIN_TEXT &&
    (mark !== undefined || isNamedAsPrice(node))
  );
}

export function summarisePage(evidence: PageEvidence): PageSummary {
  const { shown, stated, cues, heading, pieces, origin, content } = evidence;
  const anchor = heading?.node ?? pieces[origin]?.node ?? content.tree.root;
  const buttons = cues.filter(({ says }) => says === 'buy' || says === 'disabled').slice(0, MOST_BUTTONS);
  const possible = shown.filter(looksPlain).slice(0, MOST_PLAIN);
  // The product's own block may look like a card, but hardly if an amount stands free near the name.
  const isAnyFree = possible.some(
    (each) => !each.card && distanceOf(each) < BESIDE && !readLabelling(each.candidate).role,
  );
  const plain = possible.filter(({ card }) => !card || !isAnyFree);
  const priced = stated
    .filter(({ offer }) => offer.amount)
    .sort((one, other) => Number(!one.isOwn) - Number(!other.isOwn));
  const bySource = Map.groupBy(priced, ({ source }): string => source);
  return {
    evidence,
    anchor,
    buttons,
    button: bestOf(buttons.filter(isOwn), (button) => -distanceOf(button)),
    plain,
    unlabelled: plain.filter(
      ({ candidate }) => !readLabelling(candidate).role && !readLabelling(candidate).isFormer,
    ),
    depths: [...new Set(plain.map(({ node }) => commonAncestor(node, anchor).depth))].sort(
      (one, other) => other - one,
    ),
    echoes: pieces
      .flatMap(({ text, node }, at) => (text === heading?.text && !node.link ? at - origin : []))
      .slice(0, MOST_PLAIN),
    byMarkup: Map.groupBy(shown, describeMarkup),
    currency: commonest(
      shown.filter(({ candidate }) => candidate.mark).map(({ candidate }) => candidate.currency),
    ),
    isArticle: /article|blog/i.test(metaContent(content.document, 'og:type') ?? ''),
    bySource,
    leading: [...bySource.values()].flatMap(([first]) =>
      first?.isOwn && isStandard(first) ? first.offer.amount! : [],
    ),
  };
}
