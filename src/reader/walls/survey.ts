import type { Document, Element } from '../../markup/index.ts';
import { findMoney } from '../../values/money.ts';
import { saysBuy } from '../../values/stock.ts';
import { elementOf, type Line, linesOf } from '../../extract/text/lines.ts';
import { quantityOf } from '../table/quantity.ts';
import { plain } from './wording.ts';

/** A line of a page's own text, in the form that phrases are matched against. */
export interface Passage {
  text: string;
  element: Element;
}

/** What the test for walls knows of a page. */
export interface Survey {
  document: Document;
  title: string;
  headings: Passage[];
  /** The first heading that neither names the site nor announces a wall: what a real page is about. */
  subject: Passage | undefined;
  /** Whether the title repeats that heading, as a real page's does. */
  isTitledBySubject: boolean;
  passages: Passage[];
}

/** A page with more text than this, and no headline of a wall, is no wall. */
export const MOST_TEXT = 3000;
const LONGEST_PASSAGE = 400;
const LONGEST_FIGURE_LINE = 40;
const MOST_HEADINGS = 6;
const FEWEST_RECORDS = 4;
const SURROUNDINGS = new Set(['nav', 'footer', 'aside']);
const BY_THE_MONTH =
  /month|\/ ?(?:mo|yr|an)\b|year|week|woche|semaine|semana|settimana|annual|monat|jahr|mtl|mois|\bmes\b|mensu|mese|maand|miesi|manad|месяц|月|abo\b|abonn|subscri/;
const REFERENCE =
  /\b(?:error|code|status|http|ref\w*|id|ip|ticket|incident|queue|line|position|wait|retry|tel|phone)\b|©|\b(?:20\d\d|[45][02]\d)$/;
const SPAN_OF_TIME = /^(?:s|sec|sek|min|h)/;
const OPENS_WITH_TIME = /^\d\d?[:.h]\d\d(?!\d)/;
const STATED_PRICE = /"price"\s*:\s*"?[1-9]|itemprop=["']?price\b|:price:amount/;

/** A link that stands by itself is navigation, unless it is a heading or tells a price or a time. */
function isMereLink(line: Line): boolean {
  const element = elementOf(line.runs[0]);
  const isLinked = line.runs.every((run) => elementOf(run)?.tag === 'a');
  const tellsValue = (): boolean => OPENS_WITH_TIME.test(line.text) || findMoney(line.text).length > 0;
  return isLinked && !tellsValue() && !element?.closest('h1, h2');
}

/** The page's lines outside its menus and footer; undefined once they pass `mostCharacters`. */
export function passagesOf(document: Document, mostCharacters: number): Passage[] | undefined {
  const lines: Line[] = [];
  let length = 0;
  for (const line of linesOf(document, (element) => SURROUNDINGS.has(element.tag))) {
    length += line.text.length;
    if (length > mostCharacters) return undefined;
    lines.push(line);
  }
  return lines.flatMap((line) => {
    const element = elementOf(line.runs[0]);
    return element && !isMereLink(line)
      ? [{ text: plain(line.text.slice(0, LONGEST_PASSAGE)), element }]
      : [];
  });
}

/** The page's first headings of the highest rank that it uses. */
export function headingsOf(document: Document): Passage[] {
  for (const tag of ['h1', 'h2', 'h3', 'h4']) {
    const headings: Passage[] = [];
    for (let position = 0; position < MOST_HEADINGS; position++) {
      const element = document.nthTag(tag, position);
      if (!element) break;
      const text = plain(element.toText().slice(0, LONGEST_PASSAGE));
      if (text !== '' && !element.closest('nav, footer, aside, noscript')) headings.push({ text, element });
    }
    if (headings.length > 0) return headings;
  }
  return [];
}

export function isFigure({ text }: Passage, at: number, passages: Passage[]): boolean {
  if (text.length > LONGEST_FIGURE_LINE || !/\d/.test(text)) return false;
  const around = passages.slice(Math.max(0, at - 1), at + 2);
  if (around.some((passage) => BY_THE_MONTH.test(passage.text))) return false;
  if (findMoney(text).length > 0) return true;
  const quantity = quantityOf(text.slice(text.search(/\d/)));
  return quantity !== undefined && !SPAN_OF_TIME.test(quantity.unit) && !REFERENCE.test(text);
}

/** The short lines that state an amount or a measure, other than the fee of a subscription or an error's code. */
export function countFigures(passages: Passage[]): number {
  return passages.filter(isFigure).length;
}

/** Whether the page has something that no wall has: an offer, a button to buy, a timetable or a table of data. */
export function showsGoods(document: Document, passages: Passage[]): boolean {
  const times = passages.filter(({ text }) => OPENS_WITH_TIME.test(text));
  if (times.length >= FEWEST_RECORDS || countFigures(passages) >= FEWEST_RECORDS) return true;
  const buttons = document.select('button, input[type=submit]');
  const sells = buttons.some(
    (button) => saysBuy(button.attribute('value') ?? '') || saysBuy(button.textContent),
  );
  return countFigures(passages) > 0 && (sells || STATED_PRICE.test(document.source));
}

export function lengthOf(passages: Passage[]): number {
  return passages.reduce((sum, { text }) => sum + text.length, 0);
}
