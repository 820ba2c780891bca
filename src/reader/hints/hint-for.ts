import type { Element } from '../../markup/index.ts';
import type { Content } from '../page/content.ts';
import { DataNode } from '../page/data-tree.ts';
import { formatPath } from '../page/data/path.ts';
import { stableName } from '../page/naming.ts';
import { bestOf, distinctShare } from '../statistics.ts';
import { readRecordFields } from '../table/data-grids.ts';
import { isDated, isIdentity } from '../table/headers.ts';
import { findGridCell } from '../table/grids.ts';
import { parseQuantity } from '../table/quantity.ts';
import { labelRow, LABEL_JOINT } from '../table/row-labels.ts';
import { byPattern } from './by-pattern.ts';
import type { FieldHint } from './hints.ts';
import { textOfValue } from './in-data.ts';
import { type HintMatch, matchOfElement } from './match.ts';

const PLAIN_NAME = /^[a-z_][\w-]*$/i;
const MOST_CLASSES = 2;
const MOST_STEPS = 40;
const MOST_FIELDS_TRIED = 8;
const LONGEST_IDENTITY = 200;
const NUMBER_PATTERN = String.raw`[-−]?\d+(?:[.,:]\d+)*`;
const CONTEXT_LENGTH = 24;

function stepTo(element: Element): string {
  const isLasting = (name: string): boolean => PLAIN_NAME.test(name) && stableName(name) === name;
  const id = element.attribute('id') ?? '';
  const classes = element.classes.filter(isLasting).slice(0, MOST_CLASSES);
  const tag = PLAIN_NAME.test(element.tag) ? element.tag : '*';
  const step = isLasting(id) ? `${tag}#${id}` : [tag, ...classes].join('.');
  const siblings = element.parent?.childElements ?? [];
  const isOnly = siblings.every((sibling) => sibling === element || !sibling.matches(step));
  return isOnly ? step : `${step}:nth-child(${siblings.indexOf(element) + 1})`;
}

/** The shortest chain of parents, up to one with a name, that selects this element alone. */
function makeSelector(element: Element): string {
  const steps: string[] = [];
  for (let at: Element | undefined = element; at && steps.length < MOST_STEPS; at = at.parentElement) {
    const step = stepTo(at);
    steps.unshift(step);
    if (/[.#]/.test(step) && element.document.select(steps.join(' > ')).length === 1) break;
  }
  return steps.join(' > ');
}

/** A filter that finds an item of a list by its names, and so lasts when the list is reordered. */
function makeFilter(item: DataNode, target: DataNode): string | undefined {
  const fields = [...readRecordFields(item)];
  // A list of days or hours moves on, and its place in that list is what is meant.
  const isSeries = fields.slice(0, 1).some(([, node]) => isDated(textOfValue(node)));
  const names = fields.filter(([name, node]) => {
    const { value } = node;
    if (node === target || typeof value !== 'string' || value === '' || value.length > LONGEST_IDENTITY)
      return false;
    return !isDated(value) && (isIdentity(name) || (!isSeries && !parseQuantity(value)));
  });
  const tried = names.slice(0, MOST_FIELDS_TRIED);
  const items = item.parent!.children.map(readRecordFields);
  const choices = [
    ...tried.filter(([name]) => isIdentity(name)).map((field) => [field]),
    ...(items.length > 1 ? tried.map((_, last) => tried.slice(0, last + 1)) : []),
  ].flatMap((chosen) => {
    const labels = items.map((each) => JSON.stringify(chosen.map(([name]) => each.get(name)?.value)));
    const own = labels[item.key as number]!;
    return labels.indexOf(own) === labels.lastIndexOf(own) ? { chosen, share: distinctShare(labels) } : [];
  });
  // A name that other items share among them may come to be shared with this one.
  const tests = bestOf(choices, ({ share }) => share)?.chosen.map(
    ([, { path, value }]) => `@${formatPath(path.slice(item.depth)).slice(1)}==${JSON.stringify(value)}`,
  );
  return tests && `[?${tests.join(' && ')}]`;
}

function makeJsonPath(target: DataNode): string {
  const top = target.tree.origin.source === 'json-ld' ? 1 : 0;
  let written = '';
  for (let node = target; node.depth > top; node = node.parent!) {
    const filter = typeof node.key === 'number' && node !== target ? makeFilter(node, target) : undefined;
    written = (filter ?? formatPath([node.key]).slice(1)) + written;
  }
  return `$${written}`;
}

function literally(text: string): string {
  const escaped = text.split(/\d+(?:[.,:]\d+)*/).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return escaped.join(NUMBER_PATTERN);
}

/** For a number in a sentence: the words on either side of it. */
function makePattern(content: Content, { text }: HintMatch, sentence: string): string | undefined {
  const at = sentence.indexOf(text);
  if (at < 0 || sentence === text || !/\d/.test(text)) return undefined;
  const before = sentence.slice(Math.max(0, at - CONTEXT_LENGTH), at);
  const after = sentence.slice(at + text.length, at + text.length + CONTEXT_LENGTH);
  return [
    `${literally(before.split(' ').slice(-3).join(' '))}(${literally(text)})`,
    `(${literally(text)})${literally(after.split(' ').slice(0, 3).join(' '))}`,
  ].find((pattern) => {
    const found = byPattern(content, pattern);
    return /\p{L}{2}/u.test(pattern) && found.length === 1 && found[0]?.text === text;
  });
}

/** A hint that leads to this very place, whatever value stands there later. */
export function hintFor(content: Content, match: HintMatch): FieldHint | undefined {
  const { node, element, path } = match;
  if (node instanceof DataNode && path) return { by: 'jsonpath', path: makeJsonPath(node) };
  if (element) {
    const pattern = makePattern(content, match, matchOfElement(content, element).text);
    return pattern === undefined
      ? { by: 'css', selector: makeSelector(element) }
      : { by: 'pattern', pattern };
  }
  const cell = node && findGridCell(content, node);
  if (!cell) return undefined;
  const row = labelRow(cell).join(LABEL_JOINT) || cell.row;
  return { by: 'cell', table: 0, column: cell.grid.headers[cell.column]!, row };
}
