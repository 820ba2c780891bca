import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import type { Content } from '../../reader/page/content.ts';
import { hintIn } from '../../reader/outline/point.ts';
import type { FieldHint } from '../../reader/hints/hints.ts';
import { matchOfElement, sharePlace } from '../../reader/hints/match.ts';
import { hintFor } from '../../reader/hints/hint-for.ts';
import { type HintMatch, resolveHint } from '../../reader/hints/resolve.ts';
import { findGrids, matchesAt } from '../../reader/table/grids.ts';
import { type Span, spanOf } from '../../reader/page/tree.ts';
import { clip } from '../../text/tidy.ts';
import type { Element, Node } from '../../markup/index.ts';
import { findMoney } from '../../values/money.ts';
import { gridAt } from './tables.ts';
import { isMarkup, nodeOf } from './tree.ts';

/** A longer text is a part of the page, not a value. */
const LONGEST_VALUE = 300;
const LABELLED_VALUE = /^([^:：]{1,60}?) ?[:：] ?(.+)$/;

const count = z.int().min(0);
/** A place in a page: a node, a position in its source, or a cell. */
export const spotInput = z.union([
  z.object({ node: count }),
  z.object({ offset: count }),
  z.object({ table: count, column: count, row: count }),
]);
export type Spot = z.infer<typeof spotInput>;

/** What stands at a spot, in the terms of every view. */
export interface Picked {
  text: string;
  span?: Span;
  node?: number;
  /** The elements around it, from the outermost; the last holds it, or is it. */
  path: { node: number; tag: string }[];
  /** The innermost table that it is in. */
  table?: number;
  /** The hint that finds it, if it is a value that can be tracked. */
  hint?: FieldHint;
  isMoney: boolean;
}

function pathTo(element: Element | undefined): Picked['path'] {
  const path: Picked['path'] = [];
  for (let at = element; at; at = at.parentElement) path.push({ node: at.index, tag: at.tag });
  return path.reverse();
}

/** A hint is offered only if following it leads back to the same text. */
function provenHint(content: Content, match: HintMatch): FieldHint | undefined {
  if (match.text === '' || match.text.length > LONGEST_VALUE) return undefined;
  const hint = hintFor(content, match);
  return hint && resolveHint(content, hint)[0]?.text === match.text ? hint : undefined;
}

function describe(content: Content, match: HintMatch, hint = provenHint(content, match)): Picked {
  const { element, span } = match;
  const text = clip(match.text, LONGEST_VALUE);
  const table = element ? findGrids(content).findLastIndex((grid) => grid.element?.contains(element)) : -1;
  return {
    text,
    span,
    node: element?.index,
    path: pathTo(element),
    table: table < 0 ? undefined : table,
    hint,
    isMoney: findMoney(text).length > 0,
  };
}

/** Of "Humidity: 64%" the value is meant, and its label finds it wherever it moves. */
function pickElement(content: Content, element: Element): Picked {
  const whole = matchOfElement(content, element);
  const [, label, value] = LABELLED_VALUE.exec(whole.text) ?? [];
  const hint: FieldHint | undefined = label ? { by: 'label', label } : undefined;
  const [only, rival] = hint ? resolveHint(content, hint) : [];
  const isNamed = only && !rival && only.text === value && sharePlace(only, whole);
  return isNamed ? describe(content, { ...whole, text: value }, hint) : describe(content, whole);
}

function pickNode(content: Content, node: Node): Picked {
  const element = node.type === 'text' ? node.parentElement : node;
  const own = { node: node.index, span: spanOf(node) };
  if (element?.type === 'element') return { ...pickElement(content, element), ...own };
  return { text: clip(node.source, LONGEST_VALUE), path: pathTo(node.parentElement), isMoney: false, ...own };
}

function pickData(content: Content, offset: number): Picked {
  const hint = hintIn(content, offset);
  return describe(content, resolveHint(content, hint)[0] ?? { text: '' }, hint);
}

export function pickOf(content: Content, spot: Spot): Picked {
  if ('node' in spot) return pickNode(content, nodeOf(content, spot.node));
  if ('offset' in spot) {
    return isMarkup(content)
      ? pickNode(content, content.document.nodeAtOffset(spot.offset))
      : pickData(content, spot.offset);
  }
  const grid = gridAt(content, spot.table);
  if (spot.row >= grid.rowCount || spot.column >= grid.headers.length) {
    throw new TidemarkError('not_found', `Table ${spot.table} has no such cell.`);
  }
  const [cell] = matchesAt(content, grid, [spot]);
  const match = cell!.element && !cell!.path ? matchOfElement(content, cell!.element) : cell!;
  return { ...describe(content, match), table: spot.table };
}
