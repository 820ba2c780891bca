import { fold } from '../../text/tidy.ts';
import { findMoney } from '../../values/money.ts';
import { saysBuy } from '../../values/stock.ts';
import { WALL_OPENINGS, WALL_SIGNS } from '../lexicon/walls-clues.ts';
import type { MarkupTree } from '../page/markup-tree.ts';
import { namesHost } from '../page/title.ts';
import { isShown, joinPieces, splitLines } from '../page/text.ts';
import { closest, type PageNode, type Piece } from '../page/tree.ts';
import { sum } from '../statistics.ts';
import { parseQuantity } from '../table/quantity.ts';
import { readHeadline, type WallType } from './wall.ts';

/** A line of a page's own text, folded. */
export interface WallLine {
  text: string;
  node: PageNode;
}

/** A page that is short enough to be a wall, or says that it is one. */
export interface ShortPage {
  tree: MarkupTree;
  title: string;
  headings: WallLine[];
  /** The first heading that neither names the site nor announces a wall: what a real page is about. */
  subject: WallLine | undefined;
  /** Whether the title repeats that heading, as a real page's does. */
  isTitledBySubject: boolean;
  /** The walls that its title announces, and those that its headings do. */
  inTitle: Set<WallType>;
  inHeading: Set<WallType>;
  /** Its lines outside menus and the footer. */
  passages: WallLine[];
  length: number;
  /** The short lines that state an amount or a measure, other than a subscription's fee or an error's code. */
  figures: WallLine[];
  /** Whether it has something that no wall has: an offer, a button to buy, a timetable or a table of data. */
  showsGoods: boolean;
  /** Whether it keeps search engines out or reloads itself, as a stand-in for the real page does. */
  isStandIn: boolean;
  widgets: Partial<Record<WallType, PageNode>>;
}

/** A wall that says so in its headline may have the site's menus or a list of advertisers around it. */
export const MOST_TEXT = { plain: 3000, headlined: 60_000 };
/** Without such a headline, a page of more nodes is no wall; fewer will do if its title repeats its heading. */
const MOST_NODES = { titledBySubject: 400, other: 2000 };
const LONGEST_PASSAGE = 400;
const LONGEST_BARE_REPLY = 60;
const LONGEST_FIGURE_LINE = 40;
const MOST_HEADINGS = 6;
const FEWEST_RECORDS = 4;
const SURROUNDINGS = new Set(['nav', 'footer', 'aside', 'noscript']);
const SIDE_BOXES = new Set(['form', 'header', 'dialog', 'alertdialog', 'alert']);
const YEAR_OR_STATUS = /©|\b(?:20\d\d|[45][02]\d)$/;
const OPENS_WITH_TIME = /^\d\d?[:.h]\d\d(?!\d)/;
const STATED_PRICE = /"price"\s{0,9}:\s{0,9}"?[1-9]|itemprop=["']?price\b|:price:amount/;
const STAND_IN = 'meta[name=robots i][content*=noindex i], meta[http-equiv=refresh i]';
const CAPTCHA = `:is(div, form, iframe, img, input):is([class*=captcha i], [id*=captcha i], [src*=captcha i], [name*=captcha i],
  [action*=captcha i], [class*=turnstile], [id*=challenge i], [src*=challenge i], [action*=challenge i], [data-sitekey])`;

export function countCharacters(passages: { text: string }[]): number {
  return sum(passages, ({ text }) => text.length);
}

/** Whether a node is in a form, dialog or notice that stands beside the page's subject. */
export function isInSideBox(node: PageNode, { subject }: ShortPage): boolean {
  const box = closest(node, (at) => SIDE_BOXES.has(at.tag) || SIDE_BOXES.has(at.attribute('role') ?? ''));
  return subject !== undefined && box !== undefined && !box.holds(subject.node);
}

function isOwn(node: PageNode): boolean {
  return !closest(node, ({ tag }) => SURROUNDINGS.has(tag));
}

function toPassage(pieces: Piece[], node: PageNode = pieces[0]!.node): WallLine {
  return { text: fold(joinPieces(pieces).slice(0, LONGEST_PASSAGE)), node };
}

/** The page's first headings of the highest rank that it uses. */
function findHeadings(tree: MarkupTree): WallLine[] {
  for (const tag of ['h1', 'h2', 'h3', 'h4']) {
    const nodes = tree.document.indexesOfTag(tag, MOST_HEADINGS).map((index) => tree.nodeAt(index));
    const headings = nodes
      .filter(isOwn)
      .map((node) => toPassage(node.pieces, node))
      .filter(({ text }) => text !== '');
    if (headings.length > 0) return headings;
  }
  return [];
}

/** A link that stands by itself is navigation, unless it is a heading or tells a price or a time. */
function readPassage(line: Piece[]): WallLine[] {
  const passage = toPassage(line);
  const isLink = line.every(({ node }) => node.tag === 'a') && !/h[12]/.test(passage.node.heading?.tag ?? '');
  return isLink && !OPENS_WITH_TIME.test(passage.text) && findMoney(joinPieces(line)).length === 0
    ? []
    : [passage];
}

function isFigure({ text }: WallLine, at: number, passages: WallLine[]): boolean {
  if (text.length > LONGEST_FIGURE_LINE || !/\d/.test(text)) return false;
  if (passages.slice(Math.max(0, at - 1), at + 2).some((near) => WALL_SIGNS.has(near.text, 'periodic')))
    return false;
  if (findMoney(text).length > 0) return true;
  const quantity = parseQuantity(text.slice(text.search(/\d/)));
  if (!quantity || WALL_SIGNS.has(quantity.unit, 'duration')) return false;
  return !YEAR_OR_STATUS.test(text) && !WALL_SIGNS.has(text, 'reference');
}

function showsGoods({ document }: MarkupTree, passages: WallLine[], figures: WallLine[]): boolean {
  const times = passages.filter(({ text }) => OPENS_WITH_TIME.test(text));
  if (times.length >= FEWEST_RECORDS || figures.length >= FEWEST_RECORDS) return true;
  const buttons = figures.length > 0 ? document.select('button, input[type=submit]') : [];
  const sells = buttons.some(
    (button) => saysBuy(button.attribute('value') ?? '') || saysBuy(button.textContent),
  );
  return sells || (figures.length > 0 && STATED_PRICE.test(document.source));
}

/** Undefined for an ordinary page, which is known by its title, its headings and its size. */
export function readShortPage(tree: MarkupTree, url: string): ShortPage | undefined {
  const { document } = tree;
  // A reply of a few words, with no markup, is its own title.
  const isBare = document.source.length <= LONGEST_BARE_REPLY && !document.source.includes('<');
  const title = fold(isBare ? document.source.replace(':', '') : document.title.slice(0, LONGEST_PASSAGE));
  const headings = findHeadings(tree);
  const subject = headings.find(({ text }) => {
    const welcome = WALL_OPENINGS.find(text).find(({ concepts }) => concepts.includes('welcome'));
    return readHeadline(text).size === 0 && !namesHost(text.split(' ').slice(welcome?.to).join(' '), url);
  });
  const isTitledBySubject = subject !== undefined && title.includes(subject.text);
  const inTitle = readHeadline(title);
  const inHeading = new Set(subject ? [] : headings.flatMap(({ text }) => [...readHeadline(text)]));
  const isHeadlined = inTitle.size + inHeading.size > 0;
  if (!isHeadlined && document.nodeCount > MOST_NODES[isTitledBySubject ? 'titledBySubject' : 'other'])
    return undefined;
  const pieces = tree.pieces.filter(({ node }) => isShown(node) && isOwn(node));
  if (countCharacters(pieces) > MOST_TEXT[isHeadlined ? 'headlined' : 'plain']) return undefined;

  const passages = splitLines(pieces).flatMap(readPassage);
  const figures = passages.filter(isFigure);
  const find = (selector: string): PageNode | undefined => {
    const element = document.selectFirst(selector);
    return element && tree.nodeAt(element.index);
  };
  return {
    tree,
    title,
    headings,
    subject,
    isTitledBySubject,
    inTitle,
    inHeading,
    passages,
    figures,
    length: countCharacters(passages),
    showsGoods: showsGoods(tree, passages, figures),
    isStandIn: find(STAND_IN) !== undefined,
    widgets: { challenge: find(CAPTCHA), login: find('input[type=password]') },
  };
}
