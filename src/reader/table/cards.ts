import type { Element } from '../../markup/index.ts';
import type { Content } from '../page/content.ts';
import { byLabel } from '../hints/by-label.ts';
import type { HintMatch } from '../hints/match.ts';
import { linesOf, locate } from '../../extract/text/lines.ts';
import { type Grid, rowsFrom } from './grid.ts';
import { headingBefore } from './standing.ts';

/** Around each anchor, the widest element that holds neither of the anchors next to it. */
function cardsAround(anchors: Element[]): Element[] {
  return anchors.map((anchor, at) => {
    const neighbours = [anchors[at - 1], anchors[at + 1]];
    const isShared = (element: Element): boolean =>
      neighbours.some((other) => other && element.contains(other));
    let card = anchor;
    while (card.parentElement && !isShared(card.parentElement)) card = card.parentElement;
    return card;
  });
}

/** The match inside each card. Both are in page order. */
function byCard(cards: Element[], matches: HintMatch[]): (HintMatch | undefined)[] {
  let next = 0;
  return cards.map((card) => {
    while (next < matches.length && (matches[next]?.element?.index ?? 0) < card.index) next++;
    const match = matches[next];
    return match?.element && card.contains(match.element) ? match : undefined;
  });
}

function firstLineOf(card: Element): HintMatch | undefined {
  const [line] = linesOf(card);
  return line && { text: line.text, ...locate(line) };
}

/**
 * A table that is shown as cards, in which each value has its column's header as a label. The key needs no
 * label: it is then the card's first line. Undefined unless every other column is there.
 */
export function cardsGrid(content: Content, headers: string[], keyHeader: string): Grid | undefined {
  if (content.format !== 'html') return undefined;
  const labelled = headers.map((header) => byLabel(content, header));
  const others = labelled.filter((_, column) => headers[column] !== keyHeader);
  const [commonest = []] = others.toSorted((one, other) => other.length - one.length);
  if (commonest.length < 2 || others.some((matches) => matches.length === 0)) return undefined;

  const cards = cardsAround(commonest.flatMap(({ element }) => element ?? []));
  const [first] = cards;
  if (!first || cards.some((card) => card.tag !== first.tag || card.depth !== first.depth)) return undefined;
  const cells = labelled.map((matches, column) =>
    headers[column] === keyHeader && matches.length < cards.length
      ? cards.map(firstLineOf)
      : byCard(cards, matches),
  );
  return {
    headers,
    dataRows: rowsFrom(0, cards.length),
    rowCount: cards.length,
    caption: headingBefore(first),
    text: (column, row) => cells[column]?.[row]?.text ?? '',
    place: (column, row) => cells[column]?.[row] ?? {},
  };
}
