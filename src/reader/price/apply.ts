import type { FieldHint } from '../hints/hints.ts';
import { whyNoMatch } from '../hints/resolve.ts';
import type { Offer } from '../kinds.ts';
import { UNSURE } from '../outcome.ts';
import { findAmountCandidates } from '../page/amounts.ts';
import type { Content } from '../page/content.ts';
import type { MarkupTree } from '../page/markup-tree.ts';
import { pageMoneyContext } from '../page/money-context.ts';
import { UNREAD_TAGS } from '../page/pieces.ts';
import { closest, type Piece, positionOf } from '../page/tree.ts';
import type { Applied } from '../recipe/judge.ts';
import { bestOf } from '../statistics.ts';
import { findTermsDoubt } from './doubts.ts';
import {
  findMentions,
  gatherEvidence,
  gatherPageEvidence,
  type Mentions,
  type PageEvidence,
} from './evidence/evidence.ts';
import type { ProductHeading } from './evidence/heading.ts';
import { buildPriceFindings } from './findings.ts';
import { findHintedPrices, withHintedPlace } from './hints.ts';
import { labelKeyOf, locateData, locateHeading, pathTo } from './locators.ts';
import {
  describeConflict,
  findAgreeing,
  isAtUsualDistance,
  isKnownAsOther,
  looksAsBefore,
} from './memory.ts';
import { rankAmounts } from './rank.ts';
import { type PriceRecipe, sourcesOf } from './recipe.ts';
import { applyVariants } from './variants/reading.ts';

const MOVED = {
  status: 'lost',
  reason: 'The price is no longer in its place, and Tidemark cannot tell which amount it is now.',
} as const;
const NODES_PER_PIECE = 6;

/** So many pieces of text before and after a heading. The rest of the page is not read. */
function readAround({ node }: ProductHeading, [before, after]: PriceRecipe['reach']): Piece[] {
  const tree = node.tree as MarkupTree;
  for (let [back, on] = [before * NODES_PER_PIECE, after * NODES_PER_PIECE]; ;) {
    const start = Math.max(1, node.index - back);
    // Reading may not start inside a script or a drawing, whose text is not shown.
    const unread = closest(tree.nodeAt(tree.document.parentAt(start)), ({ tag }) => UNREAD_TAGS.has(tag));
    const pieces = tree.piecesBetween(unread?.index ?? start, Math.min(tree.root.end, node.index + on));
    const origin = positionOf(pieces, node.index);
    const needsBefore = origin < before && start > 1;
    const needsAfter = pieces.length - origin < after && node.index + on < tree.root.end;
    if (!needsBefore && !needsAfter) return pieces.slice(Math.max(0, origin - before), origin + after);
    if (needsBefore) back = 2 * back + 1;
    if (needsAfter) on = 2 * on + 1;
  }
}

/** The price, if every locator leads to it. In the text it has its path and label, and about its distance. */
function locatePrice(evidence: PageEvidence, recipe: PriceRecipe): Mentions | undefined {
  const { shown: known, data } = recipe;
  if (!known) {
    const [amount, another] = new Set(data.map((locator) => locateData(evidence, locator)));
    return amount && !another ? { ...findMentions(evidence, amount), shown: [] } : undefined;
  }
  const fitting = evidence.shown.filter(
    (each) =>
      isAtUsualDistance(each, known) &&
      pathTo(each.candidate.node).join() === known.path.join() &&
      labelKeyOf(each) === known.label &&
      each.label.role === known.role &&
      looksAsBefore(each, known) &&
      !(recipe.isChosen && isKnownAsOther(each, recipe)),
  );
  const shown = bestOf(fitting, ({ offset }) => -Math.abs(offset - known.offset));
  return shown && findMentions(evidence, shown.amount, shown);
}

/** The amounts close to the price, and the stock state. If these change, the whole page is read again. */
function surroundingsKeyOf({ profile: { others, availability } }: PriceRecipe): string {
  const close = others.flatMap(({ label, element, isClose }) => (isClose ? `${label} ${element}` : []));
  return [availability, ...close.sort()].join();
}

/** Follows the user's hint, but skips an amount that is now struck through or is another product's. */
function applyHint(content: Content, recipe: PriceRecipe, hint: FieldHint): Applied<Offer, PriceRecipe> {
  const evidence = gatherPageEvidence(content, locateHeading(content, recipe), sourcesOf(recipe));
  const prices = findHintedPrices(evidence, hint);
  const price = prices.find(
    ({ shown: [shown] }) =>
      !shown || !recipe.shown || (looksAsBefore(shown, recipe.shown) && !isKnownAsOther(shown, recipe)),
  );
  if (!price) {
    const fault = prices[0]
      ? `it leads to ${prices[0].amount}, which is not the price`
      : whyNoMatch(content, hint);
    return { status: 'lost', reason: `Your way to the price no longer works: ${fault}.` };
  }
  const conflict = describeConflict(evidence, price, recipe);
  if (conflict) return { status: 'lost', reason: `Your way to the price gives ${conflict}` };
  const doubt = findTermsDoubt(price, recipe);
  if (doubt) return { status: 'lost', reason: doubt };
  const findings = buildPriceFindings(evidence, price, { followed: recipe.isUpgraded ? undefined : recipe });
  Object.assign(findings.recipe, { fields: recipe.fields, isChosen: recipe.isChosen });
  return applyVariants(evidence, withHintedPlace(findings, price, evidence), recipe);
}

/** Reads only where the recipe found something: its kinds of data, and the text around the heading. */
export function applyPrice(content: Content, recipe: PriceRecipe): Applied<Offer, PriceRecipe> {
  if (recipe.fields?.amount) return applyHint(content, recipe, recipe.fields.amount);
  const heading = locateHeading(content, recipe);
  if (recipe.isUpgraded || (recipe.heading && !heading)) return MOVED;
  const money = pageMoneyContext(content, recipe.profile.currency ?? undefined);
  const pieces = heading
    ? readAround(heading, recipe.reach)
    : content.format === 'html'
      ? content.tree.pieces
      : [];
  const evidence = gatherEvidence(
    { content, money, heading, pieces },
    findAmountCandidates(pieces, money),
    sourcesOf(recipe),
  );
  const price = locatePrice(evidence, recipe);
  if (!price || findAgreeing(price, recipe).length < recipe.data.length) return MOVED;
  // An unsure price is put to a person, who needs the others to choose from.
  const rivals = recipe.confidence < UNSURE ? rankAmounts(gatherPageEvidence(content, heading)).amounts : [];
  const findings = buildPriceFindings(evidence, price, { rivals, followed: recipe });
  return surroundingsKeyOf(findings.recipe) === surroundingsKeyOf(recipe)
    ? applyVariants(evidence, findings, recipe)
    : MOVED;
}
