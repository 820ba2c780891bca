import { parseStock } from '../../../values/stock.ts';
import { AMOUNT_WORDS } from '../../lexicon/amounts.ts';
import { type AmountConcept, readLabelConcepts } from '../../page/amount-labels.ts';
import { type AmountCandidate, findAmountCandidates, locateAmount } from '../../page/amounts.ts';
import type { Content } from '../../page/content.ts';
import { stableClasses } from '../../page/naming.ts';
import { isShown } from '../../page/text.ts';
import { between, type PageNode } from '../../page/tree.ts';
import { ownNodes } from '../../ranking/amount-features.ts';
import { type Cell, readCells, toColumns } from '../../records/columns.ts';
import { findRepeats } from '../../records/find.ts';
import { buildRecords } from '../../records/records.ts';
import { bestOf } from '../../statistics.ts';
import type { Candidate, FindCandidates, PricedVariant, ProductEvidence } from './candidate.ts';
import { readNamings } from './controls.ts';
import { cleanLabel, nameRemover } from './labels.ts';
import { describeColumn, type OptionCandidate, optionRanker } from './options.ts';

/** Like elements that each show a price: the editions of a game, the formats of a book, the rows of an order form. */
export interface Boxes {
  nodes: PageNode[];
  amounts: AmountCandidate[];
  rows: Cell[][];
}

/** In nodes: how far boxes stand from the price, and how large one is. */
const REACH = { before: 600, after: 1500 };
const LARGEST_BOX = 250;
const MOST_BOXES = 60;
const MOST_REPEATS = 8;
const NOT_THE_PRICE: AmountConcept[] = ['former', 'saving', 'instalment', 'measure', 'shipping'];

/** Whether an amount is what its box costs, and not a former price, a saving or a price by weight. */
function isAsked(amount: AmountCandidate): boolean {
  if (amount.digits.isStruck) return false;
  const { before, after } = readLabelConcepts(amount);
  const named = ownNodes(amount)
    .slice(0, 1)
    .some((node) => node.namedAs(AMOUNT_WORDS).has('former'));
  return !named && !NOT_THE_PRICE.some((concept) => before.includes(concept)) && !after.includes('measure');
}

function nameOf({ tag, parent }: PageNode): string {
  return [parent!.tag, ...stableClasses(parent!).slice(0, 1), tag].join(' ');
}

/** The repeats near the price that have it among their own; with `name`, those that are so called. */
export function findBoxes(content: Content, product: ProductEvidence, name?: string | null): Boxes[] {
  const { tree } = content;
  if (tree.isData || !product.node) return [];
  const { index } = product.node;
  const pieces = tree.piecesBetween(
    Math.max(0, index - REACH.before),
    Math.min(tree.root.end, index + REACH.after),
  );
  const asked = findAmountCandidates(pieces, content.money)
    .filter(({ node }) => node.tag !== 'option')
    .filter(isAsked);
  const amountIn = (node: PageNode): AmountCandidate => {
    const own = between(asked, node.index, node.end);
    return own.find(({ digits }) => isShown(digits, node)) ?? own[0]!;
  };
  return findRepeats(asked.map(({ node }) => node).sort((one, other) => one.index - other.index))
    .filter(
      (nodes) =>
        nodes.length <= MOST_BOXES &&
        nodes.every((node) => node.end - node.index <= LARGEST_BOX && node.parent),
    )
    .filter((nodes) => nodes.every((node) => amountIn(node) && node.pieces.length > 1))
    .filter((nodes) =>
      name ? nameOf(nodes[0]!) === name : nodes.some((node) => amountIn(node).amount === product.amount),
    )
    .slice(0, MOST_REPEATS)
    .map((nodes) => ({
      nodes,
      amounts: nodes.map(amountIn),
      rows: nodes.map((node) =>
        buildRecords([node], 'node', () => true).flatMap((record) => readCells(record)),
      ),
    }));
}

export function describeLabels(
  { rows }: Boxes,
  { names }: ProductEvidence,
): (OptionCandidate & { slot: string })[] {
  const removeName = nameRemover(names);
  return toColumns(rows)
    .filter(({ filled }) => filled.length > 1 && filled.some(({ text }) => text !== filled[0]!.text))
    .filter(({ filled }) => filled.some(({ text }) => /\p{L}/u.test(cleanLabel(text))))
    .map((column) => ({
      ...describeColumn(column, rows.length, (text) => removeName(cleanLabel(text))),
      slot: column.slot,
    }));
}

function toCandidate(
  { nodes, amounts, rows }: Boxes,
  slot: string | undefined,
  product: ProductEvidence,
): Candidate {
  const removeName = nameRemover(product.names);
  const variants = rows.flatMap((row, at): PricedVariant[] => {
    const label = removeName(cleanLabel(row.find((cell) => cell.slot === slot)?.text ?? ''));
    const { amount, currency } = amounts[at]!;
    const said = nodes[at]!.pieces.filter(({ node, text }) => text.length < 40 && isShown(node, nodes[at]));
    const availability = said.map(({ text }) => parseStock(text)).find(Boolean) ?? null;
    return label
      ? [
          {
            id: label,
            options: [label],
            amount,
            currency: currency ?? product.currency,
            availability,
            span: locateAmount(amounts[at]!),
          },
        ]
      : [];
  });
  const [node] = nodes as [PageNode];
  const locator = { source: 'boxes' as const, path: [nameOf(node)], options: slot ? [slot] : [] };
  return { variants, locator, node, naming: readNamings(node, 3).join(' ') };
}

export const findBoxVariants: FindCandidates = (content, product, known) =>
  findBoxes(content, product, known?.path[0]).flatMap((boxes) => {
    if (known) return toCandidate(boxes, known.options?.[0], product);
    const best = bestOf(describeLabels(boxes, product), ({ features }) => optionRanker.score(features));
    return best
      ? {
          ...toCandidate(boxes, best.slot, product),
          optionProbability: optionRanker.probability(best.features),
        }
      : [];
  });
