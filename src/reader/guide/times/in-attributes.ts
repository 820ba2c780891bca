import type { Day } from '../../../values/day.ts';
import { PLACEHOLDER_DATE } from '../../../values/timestamp.ts';
import type { MarkupNode, MarkupTree } from '../../page/markup-tree.ts';
import { type Piece, positionOf } from '../../page/tree.ts';
import { fieldsNamed, hasAny } from '../words.ts';
import { parseShownTime } from './in-text.ts';
import { parseMoment } from './moments.ts';
import { makeTime, type Time, type WrittenTime } from './time.ts';

/** A value that opens like a time of day, a date or an epoch time; four digits that are called a start; a tooltip with a time; or a script that writes one. */
const MAY_HOLD_TIME =
  /=["']?(?:\d\d?:\d\d|1\d{9}|20\d\d[-/]?\d\d[-/]?\d\d[T \d]|\d\d?[./]\d\d?[./]20)|start\w{0,5}=["']\d{4}["']|(?:title|label)="[^"]{1,120}\d:\d\d|document\.write\(/g;
const WRITTEN_BY_SCRIPT = /document\.write\([^"'\d]{0,60}["']?([\dT:.+Z /-]{10,30})/;
const LONGEST_SCRIPT = 300;

/** The value of a microdata property or of a form's field goes by the name of that. */
function listNamedValues(node: MarkupNode): readonly { name: string; value: string }[] {
  if (node.tag === 'script') {
    const code = node.element.textContent;
    return [
      { name: 'script', value: (code.length < LONGEST_SCRIPT && WRITTEN_BY_SCRIPT.exec(code)?.[1]) || '' },
    ];
  }
  const isField = node.tag === 'input';
  const name = isField ? (node.attribute('name') ?? node.classes[0]) : node.attribute('itemprop');
  const value = node.attribute(isField ? 'value' : 'content') ?? node.attribute('datetime');
  return name && value ? [{ name, value }] : node.element.attributes;
}

function parseAttribute(
  node: MarkupNode,
  name: string,
  value: string,
  asked: Day | undefined,
): WrittenTime | undefined {
  if (name === 'title' || name === 'aria-label')
    return /\d:\d\d/.test(value) ? parseShownTime(value) : undefined;
  if (!/^\d\d?:\d\d|^\d{4}|^\d\d?[./]\d\d?[./]20/.test(value) || PLACEHOLDER_DATE.test(value))
    return undefined;
  const fields = fieldsNamed(node, name);
  if (hasAny(fields, 'id', 'link', 'other', 'length') || name === 'class') return undefined;
  const text = hasAny(fields, 'start', 'stop') ? value.replace(/^(\d\d)(\d\d)$/, '$1:$2') : value;
  const moment = parseMoment(text, asked);
  return moment && { moment, form: 'attribute' };
}

/** The first piece of the node or, if it shows none, the nearest one beside it. */
function findPieceOf(node: MarkupNode): Piece | undefined {
  const { pieces } = node.tree;
  const at = positionOf(pieces, node.index);
  const around = [node, node.parent, node.parent?.parent];
  return around.flatMap((holder) =>
    [pieces[at], pieces[at - 1]].filter((piece) => piece && holder?.holds(piece)),
  )[0];
}

/** The times in a page's attributes, in page order. */
export function findAttributeTimes(tree: MarkupTree, asked: Day | undefined, zone: string): Time[] {
  const { document } = tree;
  const owners = new Set<MarkupNode>();
  for (const { index, 0: match } of document.source.matchAll(MAY_HOLD_TIME)) {
    const found = document.nodeAtOffset(index);
    const owner = match.startsWith('document') && found?.type === 'text' ? found.parent : found;
    if (owner?.type === 'element') owners.add(tree.nodeAt(owner.index));
  }
  return [...owners].flatMap((node) => {
    const piece = findPieceOf(node);
    return (piece ? listNamedValues(node) : []).flatMap(({ name, value }): Time[] => {
      const written = parseAttribute(node, name, value, asked);
      if (!written) return [];
      const time = makeTime(written, piece!, zone);
      return [{ ...time, form: 'attribute', pieces: [], node, written: value, attribute: name }];
    });
  });
}
