import type { Element } from '../../../markup/index.ts';
import { parentElement } from '../../structure/ancestors.ts';
import { isForScreenReaders } from '../../structure/visibility.ts';
import { type Line, linesOf, type Run } from '../../text/lines.ts';
import { type Cell, nthSlot } from '../listing.ts';
import { labelIn, type Part, slotIn } from './slots.ts';

const MOST_LINES = 80;
const MOST_RUNS = 40;
const HEADING_TAG = /^h[1-6]$/;
/** These mark a few words inside a text, as search pages mark the words that were searched for. */
const HIGHLIGHT_TAGS = new Set(['mark', 'em', 'b', 'strong', 'i', 'u', 'sup', 'sub', 'font']);
const LONGEST_BADGE = 24;
const BADGE_WORDS =
  /^\W*(?:new(?: listing| arrival)?|sale|hot|top|featured|sponsored|urgent|reduced|reserved|best ?seller|neu(?:es angebot)?|nouveau|nouvelle annonce|nuevo|nuovo|novo|nieuw|nowość|новинка)\W*$/i;
const CUT_SHORT = /(?:\.\.\.|…)$/;

/** A cell in markup. Only learning asks for most labels, so they are worked out on demand. */
export class ElementCell implements Cell {
  slot: string;
  text: string;
  isColumn: boolean;
  span: Cell['span'];
  link: Cell['link'];
  emphasis: Cell['emphasis'];
  readonly #part: Part;
  readonly #element: Element;
  #label: string | undefined;

  constructor(part: Part, element: Element, text: string) {
    this.slot = slotIn(part, element);
    this.text = text;
    this.isColumn = Boolean(part.heading?.label);
    this.#part = part;
    this.#element = element;
  }

  get label(): string {
    return (this.#label ??= labelIn(this.#part, this.#element));
  }
}

/** The link and the heading that an element is or stands in. */
interface Surroundings {
  link?: Element;
  heading?: Element;
}

/** Finds surroundings inside `root`, looking at each of its elements once. */
function surroundingsWithin(root: Element): (element: Element) => Surroundings {
  const known = new Map<Element, Surroundings>();
  return function surroundingsOf(element): Surroundings {
    let found = known.get(element);
    if (found) return found;
    const parent = element === root ? undefined : element.parentElement;
    const { tag } = element;
    found = parent ? surroundingsOf(parent) : {};
    if (tag === 'a') found = { link: element, heading: found.heading };
    else if (HEADING_TAG.test(tag) || element.attribute('role') === 'heading')
      found = { link: found.link, heading: element };
    known.set(element, found);
    return found;
  };
}

function holds(element: Element, { index }: { index: number }): boolean {
  return index >= element.index && index < element.endIndex;
}

/** A badge inside a name comes and goes, and is no part of it. */
function isBadge(element: Element, text: string): boolean {
  if (text.length > LONGEST_BADGE || element.tag === 'a' || HIGHLIGHT_TAGS.has(element.tag)) return false;
  return BADGE_WORDS.test(text) || /badge|sticker|ribbon/i.test(element.attribute('class') ?? '');
}

/** Style sheets part neighbouring elements that the markup does not: a brand and a model. */
function joined(runs: Run[]): string {
  let text = '';
  for (const [position, run] of runs.entries()) {
    const elements = [run, runs[position - 1]].map((each) => each && parentElement(each.node));
    const isApart =
      elements[0] !== elements[1] && elements.every((each) => each && !HIGHLIGHT_TAGS.has(each.tag));
    text += isApart && !run.text.startsWith(' ') ? ` ${run.text}` : run.text;
  }
  return text.trim();
}

/** The elements whose text in a line may be a field: those with text of their own, links and headings. */
function holdersIn(
  line: Line,
  root: Element,
  priced: Element[],
  surroundingsOf: (element: Element) => Surroundings,
): Set<Element> {
  const holders = new Set<Element>();
  for (const run of line.runs.slice(0, MOST_RUNS)) {
    const element = parentElement(run.node);
    // The currency mark and the cents of a price are no fields.
    if (!element || priced.some((price) => price !== element && price !== root && holds(price, element)))
      continue;
    const { link, heading } = surroundingsOf(element);
    for (const outer of [heading, link]) {
      if (outer && !priced.some((price) => holds(outer, price))) holders.add(outer);
    }
    holders.add(element);
  }
  return holders;
}

function cellOf(part: Part, holder: Element, runs: Run[], { link, heading }: Surroundings): Cell | undefined {
  const isAside = isForScreenReaders(holder);
  const shown = runs.filter(({ node, text }) => {
    const element = parentElement(node);
    if (!element || element === holder) return true;
    return holds(holder, node) && !isForScreenReaders(element) && !isBadge(element, text);
  });
  const [first, last] = [shown[0], shown.at(-1)];
  if (!first || !last) return undefined;
  const ownLink = link ?? (heading === holder ? holder.nthTag('a', 0) : undefined);
  const text = shown.length === 1 ? first.text.trim() : joined(shown);
  const cell = new ElementCell(
    part,
    holder,
    (CUT_SHORT.test(text) && wholeText(text, holder, ownLink)) || text,
  );
  cell.span = { start: first.node.startOffset, end: last.node.endOffset };
  cell.link = ownLink?.attribute('href');
  cell.emphasis = isAside ? 'aside' : heading && 'heading';
  return cell;
}

/** A name that is cut short is often whole in a `title`. */
function wholeText(text: string, holder: Element, link: Element | undefined): string | undefined {
  const beginning = text.replace(CUT_SHORT, '').trim();
  return [holder, link]
    .map((each) => each?.attribute('title')?.trim())
    .find((title) => title?.startsWith(beginning));
}

/** The texts of one part of an item. `priced` are the elements that show its amounts. */
export function cellsIn(part: Part, priced: Element[]): Cell[] {
  const surroundingsOf = surroundingsWithin(part.element);
  const cells: Cell[] = [];
  const headings = new Map<Element, Cell>();
  const uses = new Map<string, number>();
  for (const line of linesOf(part.element).take(MOST_LINES)) {
    for (const holder of holdersIn(line, part.element, priced, surroundingsOf)) {
      const cell = cellOf(part, holder, line.runs.slice(0, MOST_RUNS), surroundingsOf(holder));
      if (!cell) continue;
      const earlierLine = headings.get(holder);
      if (earlierLine) {
        earlierLine.text += ` ${cell.text}`;
        continue;
      }
      if (HEADING_TAG.test(holder.tag)) headings.set(holder, cell);
      const use = (uses.get(cell.slot) ?? 0) + 1;
      uses.set(cell.slot, use);
      cell.slot = nthSlot(cell.slot, use);
      cells.push(cell);
    }
  }
  return cells;
}
