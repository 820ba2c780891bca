import type { Document, Element } from '../../markup/index.ts';
import { inherited } from '../../extract/structure/ancestors.ts';
import { isStruck } from '../../extract/structure/visibility.ts';
import { elementOf, type Line, linesOf, spanOf } from '../../extract/text/lines.ts';
import { tidy } from '../../text/tidy.ts';
import type { OutlineBlock, OutlineRun } from './blocks.ts';

/** A row with more nodes than this lays out the page, and its lines stay lines. */
const MOST_NODES_IN_ROW = 200;

const headingAround = inherited((element) => (/^h[1-6]$/.test(element.tag) ? element : undefined));
const cellAround = inherited((element) =>
  element.tag === 'td' || element.tag === 'th' ? element : undefined,
);

function runsOf(line: Line): OutlineRun[] {
  return line.runs.map((run) => {
    const element = elementOf(run);
    return { text: run.text, ...spanOf(run.node), ...(element && isStruck(element) && { isStruck: true }) };
  });
}

/** The readable text of an HTML page: a block for each line, and one for each row of a table. */
export function htmlBlocks(document: Document): OutlineBlock[] {
  const blocks: OutlineBlock[] = [];
  let lastCell: Element | undefined;
  for (const line of linesOf(document)) {
    const element = elementOf(line.runs[0]);
    const around = element && cellAround(element);
    const row = around?.parentElement;
    const cell = row && row.endIndex - row.index <= MOST_NODES_IN_ROW ? around : undefined;
    const runs = runsOf(line);
    const [first] = runs;
    if (cell && first && cell === lastCell) first.text = ` ${first.text}`;
    else if (cell && first) first.opensCell = true;

    if (cell && lastCell?.parent === row) blocks.at(-1)?.runs.push(...runs);
    else blocks.push({ type: cell ? 'row' : element && headingAround(element) ? 'heading' : 'text', runs });
    lastCell = cell;
  }
  return blocks;
}

/** An element's attributes, each with the offsets of its name and value. */
export function attributeRuns(element: Element): { name: string; run: OutlineRun }[] {
  const { startOffset, document } = element;
  const startTag = document.source.slice(startOffset, element.firstChild?.startOffset ?? element.endOffset);
  let searched = element.tag.length;
  return element.attributes.map(({ name, value }) => {
    const start = Math.max(searched, startTag.indexOf(name, searched));
    searched = Math.min(startTag.length, start + name.length + value.length + '=""'.length);
    const text = ` ${name}="${tidy(value)}"`;
    return { name, run: { text, start: startOffset + start, end: startOffset + searched } };
  });
}

/** An XML page: a line for each element, with its attributes and its own text. */
export function xmlBlocks(document: Document): OutlineBlock[] {
  return document.select('*').map((element) => {
    const { tag, startOffset: start } = element;
    const attributes = attributeRuns(element).map(({ run }) => run);
    const texts = element.children.filter((child) => child.type === 'text' && tidy(child.textContent) !== '');
    const runs = [
      { text: texts.length > 0 && attributes.length === 0 ? `${tag}:` : tag, start, end: start },
      ...attributes,
      ...texts.map((text) => ({ text: ` ${tidy(text.textContent)}`, ...spanOf(text) })),
    ];
    return { type: 'code', indent: element.depth - 1, runs };
  });
}
