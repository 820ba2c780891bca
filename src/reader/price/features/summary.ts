import { isNamedAsPrice } from '../../page/amounts.ts';
import { declaresArticle } from '../../page/meta.ts';
import type { PageNode } from '../../page/tree.ts';
import { bestOf } from '../../statistics.ts';
import { type DataOffer, isStandard } from '../evidence/data-offers.ts';
import { BESIDE, type PageEvidence } from '../evidence/evidence.ts';
import type { Placement, ShownAmount } from '../evidence/placement.ts';

/** What all of a page's amounts are compared with. */
export interface PageSummary extends PageEvidence {
  /** The heading, or what stands where it would. */
  anchor: PageNode;
  /** The button for buying that is likeliest this product's. */
  button: Placement | undefined;
  /** The amounts that look like a price of this product, the nearest first. */
  plain: ShownAmount[];
  byMarkup: Map<string, ShownAmount[]>;
  /** It calls itself so, as many shops' pages wrongly do. */
  isArticle: boolean;
  /** For each kind of data, its offers with a price. */
  bySource: Map<string, DataOffer[]>;
  /** The first amount of each standard kind of data. */
  leading: string[];
}

const LONGEST_PLAIN_TEXT = 25;
const MOST_PLAIN = 25;

/** The same for amounts that one template wrote. */
export function markupKeyOf({ node }: Placement): string {
  return `${node.signature} ${node.parent?.signature} ${node.parent?.parent?.signature} ${node.depth}`;
}

function looksPlain({ candidate, isOwn }: ShownAmount): boolean {
  const { digits, mark, node, pieces, last, start, end } = candidate;
  const isBrief = start + pieces[last]!.text.length - end < LONGEST_PLAIN_TEXT;
  return isOwn && isBrief && !digits.isStruck && (mark !== undefined || isNamedAsPrice(node));
}

export function summarisePage(evidence: PageEvidence): PageSummary {
  const { shown, stated, cues, heading, pieces, origin, content } = evidence;
  const buttons = cues.filter(({ says, place }) => (says === 'buy' || says === 'disabled') && place.isOwn);
  const possible = shown.filter(looksPlain).slice(0, MOST_PLAIN);
  // The product's own block may look like a card, but hardly if an amount stands free near the name.
  const isAnyFree = possible.some((each) => !each.card && each.distance < BESIDE && !each.label.role);
  const bySource = Map.groupBy(
    stated.filter(({ offer }) => offer.amount),
    ({ source }) => source,
  );
  return {
    ...evidence,
    anchor: heading?.node ?? pieces[origin]?.node ?? content.tree.root,
    button: bestOf(buttons, ({ place }) => -place.distance)?.place,
    plain: possible.filter(({ card }) => !card || !isAnyFree),
    byMarkup: Map.groupBy(shown, markupKeyOf),
    isArticle: declaresArticle(content.document),
    bySource,
    leading: [...bySource.values()].flatMap(([first]) => (isStandard(first!) ? first!.offer.amount! : [])),
  };
}

/** How many other amounts the same template wrote. */
export function countAlike(shown: ShownAmount, { byMarkup }: PageSummary): number {
  return new Set(byMarkup.get(markupKeyOf(shown))!.map(({ amount }) => amount)).size - 1;
}
