import { byLabel } from '../hints/by-label.ts';
import { matchInLine, toLines } from '../hints/lines.ts';
import type { HintMatch } from '../hints/match.ts';
import type { Content } from '../page/content.ts';
import type { MarkupNode } from '../page/markup-tree.ts';
import { shownPieces } from '../page/text.ts';
import { between, type PageNode } from '../page/tree.ts';
import { findRepeats } from '../records/find.ts';
import { bestOf } from '../statistics.ts';
import type { PageGrid } from './grid.ts';
import { headingsBefore } from './occurrence.ts';

function firstLineOf(card: PageNode): HintMatch | undefined {
  const [line] = toLines(shownPieces(card));
  return line && matchInLine(line);
}

/**
 * A table that is shown as cards, in which each value has its column's header as a label. The key needs no
 * label: it is then the card's first line. Undefined unless every other column is there.
 */
export function findCards(content: Content, headers: string[], keyHeader: string): PageGrid | undefined {
  if (content.format !== 'html') return undefined;
  const labelled = headers.map((header) =>
    byLabel(content, header).map((match) => ({ match, index: match.node!.index })),
  );
  const others = labelled.filter((_, column) => headers[column] !== keyHeader);
  const anchors = bestOf(others, ({ length }) => length)?.map(({ match }) => match.node!) ?? [];
  if (others.some(({ length }) => length === 0)) return undefined;
  // A card is the widest node that holds one row's value alone.
  const repeats = findRepeats(anchors).filter(({ length }) => length === anchors.length);
  const cards = bestOf(repeats, ([first]) => -first!.depth) as MarkupNode[] | undefined;
  if (!cards) return undefined;

  const cells = labelled.map((matches, column) =>
    headers[column] === keyHeader && matches.length < cards.length
      ? cards.map(firstLineOf)
      : cards.map(({ index, end }) => between(matches, index, end)[0]?.match),
  );
  return {
    headers,
    dataRows: [...cards.keys()],
    rowCount: cards.length,
    caption: headingsBefore(cards[0]!.element).next().value ?? '',
    text: (column, row) => cells[column]?.[row]?.text ?? '',
    node: (column, row) => cells[column]?.[row]?.node,
  };
}
