import type { Element } from '../../markup/index.ts';
import type { Content } from '../page/content.ts';
import { formatPath, isObject, type Json, type JsonPath, memberOf } from '../page/data/index.ts';
import type { FieldHint } from './hints.ts';
import { stableName } from '../page/naming.ts';
import { cellsWhere } from '../table/grid.ts';
import { gridsOf } from '../table/grids.ts';
import { isDated } from '../table/standing.ts';
import { matchOf } from './by-css.ts';
import { byPattern } from './by-pattern.ts';
import type { HintMatch } from './match.ts';

const PLAIN_NAME = /^[a-z_][\w-]*$/i;
const MOST_CLASSES = 2;
const MOST_STEPS = 40;
const IDENTIFYING_KEY = /(?:id|name|code|symbol|key|label|slug|title|currency|town|city|station)$/i;
const NUMBER_PATTERN = String.raw`[-−]?\d+(?:[.,:]\d+)*`;
const CONTEXT_LENGTH = 24;

function stepTo(element: Element): string {
  const isLasting = (name: string): boolean => PLAIN_NAME.test(name) && stableName(name) === name;
  const id = element.attribute('id') ?? '';
  const names = isLasting(id)
    ? [`#${id}`]
    : element.classes
        .filter(isLasting)
        .slice(0, MOST_CLASSES)
        .map((name) => `.${name}`);
  const step = (PLAIN_NAME.test(element.tag) ? element.tag : '*') + names.join('');
  const siblings = element.parent?.childElements ?? [];
  const isOnly = siblings.every((sibling) => sibling === element || !sibling.matches(step));
  return isOnly ? step : `${step}:nth-child(${siblings.indexOf(element) + 1})`;
}

/** The shortest chain of parents, up to one with a name, that selects this element alone. */
function selectorOf(element: Element): string {
  const steps: string[] = [];
  for (let at: Element | undefined = element; at && steps.length < MOST_STEPS; at = at.parentElement) {
    const step = stepTo(at);
    steps.unshift(step);
    if (/[.#]/.test(step) && element.document.select(steps.join(' > ')).length === 1) break;
  }
  return steps.join(' > ');
}

/** A filter that finds an item by its name, which lasts when the list is reordered. */
function filterFor(list: Json[], index: number): string | undefined {
  const item = list[index];
  if (!isObject(item)) return undefined;
  const identity = Object.entries(item).find(
    ([key, value]) =>
      IDENTIFYING_KEY.test(key) &&
      typeof value === 'string' &&
      !isDated(value) &&
      list.every((other) => other === item || memberOf(other, key) !== value),
  );
  return identity && `[?@${formatPath([identity[0]]).slice(1)}==${JSON.stringify(identity[1])}]`;
}

function jsonPathOf(root: Json | undefined, path: JsonPath): string {
  let holder = root;
  let written = '$';
  for (const [depth, key] of path.entries()) {
    // A filter on the very value that is tracked would fail as soon as it changes.
    const filter = Array.isArray(holder) && typeof key === 'number' ? filterFor(holder, key) : undefined;
    const isOwnValue = filter?.startsWith(`[?@${formatPath(path.slice(depth + 1)).slice(1)}==`);
    written += filter && !isOwnValue ? filter : formatPath([key]).slice(1);
    holder = memberOf(holder, key);
  }
  return written;
}

function cellHint(content: Content, { span, text }: HintMatch): FieldHint | undefined {
  const [grid] = gridsOf(content);
  if (!grid) return undefined;
  const [cell] = cellsWhere(
    grid,
    ({ column, row }) =>
      grid.text(column, row) === text && grid.place(column, row).span?.start === span?.start,
  );
  if (!cell) return undefined;
  const label = grid.text(0, cell.row);
  const isNamed =
    cell.column > 0 &&
    /\p{L}/u.test(label) &&
    !isDated(label) &&
    grid.dataRows.find((row) => grid.text(0, row) === label) === cell.row;
  return {
    by: 'cell',
    table: 0,
    column: grid.headers[cell.column] ?? cell.column,
    row: isNamed ? label : cell.row,
  };
}

function literally(text: string): string {
  const escaped = text.split(/\d+(?:[.,:]\d+)*/).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return escaped.join(NUMBER_PATTERN);
}

/** For a number in a sentence: the words on either side of it. */
function patternHint(content: Content, match: HintMatch, sentence: string): FieldHint | undefined {
  const at = sentence.indexOf(match.text);
  if (at < 0 || !/\d/.test(match.text)) return undefined;
  const before = sentence.slice(Math.max(0, at - CONTEXT_LENGTH), at);
  const after = sentence.slice(at + match.text.length, at + match.text.length + CONTEXT_LENGTH);
  const patterns = [
    `${literally(before.split(' ').slice(-3).join(' '))}(${literally(match.text)})`,
    `(${literally(match.text)})${literally(after.split(' ').slice(0, 3).join(' '))}`,
  ];
  const pattern = patterns.find((candidate) => {
    const found = byPattern(content, candidate);
    return /\p{L}{2}/u.test(candidate) && found.length === 1 && found[0]?.text === match.text;
  });
  return pattern === undefined ? undefined : { by: 'pattern', pattern };
}

/** A hint that leads to this very place, whatever value stands there later. */
export function hintFor(content: Content, match: HintMatch): FieldHint | undefined {
  const { element, path } = match;
  if (path) return { by: 'jsonpath', path: jsonPathOf(content.json, path) };
  if (!element) return content.format === 'csv' ? cellHint(content, match) : undefined;
  const whole = matchOf(element).text;
  const part = whole === match.text ? undefined : patternHint(content, match, whole);
  return part ?? { by: 'css', selector: selectorOf(element) };
}
