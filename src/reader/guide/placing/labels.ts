import { tidy } from '../../../text/tidy.ts';
import { between, closest, inPageOrder, type PageNode, type Piece } from '../../page/tree.ts';
import type { GuideRow } from '../rows.ts';
import type { GuideSource } from '../source.ts';

/** A text or a picture outside the rows, which may name a day or a channel. */
export interface GuideLabel extends Piece {
  /** A picture gives its alternative text, or else the name of its file. */
  picture?: 'alt' | 'file';
}

/** For each row that has any: the labels between it and the row before. */
export type LabelsByRow = Map<GuideRow, GuideLabel[]>;

const HEADING_TAGS = new Set(['caption', 'legend', 'summary', 'th']);

export function isHeading(node: PageNode): boolean {
  return (
    node.heading !== undefined ||
    [node, node.parent, node.parent?.parent].some((each) => HEADING_TAGS.has(each?.tag ?? ''))
  );
}

function readPicture(node: PageNode): GuideLabel[] {
  const alt = tidy(node.attribute('alt') || node.attribute('title') || '');
  const file = /([^/?#]{1,60})\.\w{3,4}(?:$|[?#])/.exec(
    (node.attribute('data-src') ?? node.attribute('src') ?? '').slice(-200),
  )?.[1];
  const text = alt || file;
  return text ? [{ text, index: node.index, node, gap: 'line', picture: alt ? 'alt' : 'file' }] : [];
}

export function findRowLabels({ tree }: GuideSource, rows: GuideRow[]): LabelsByRow {
  const pictures = tree.byTag('img');
  const withPictures = (pieces: Piece[], from: number, to: number): GuideLabel[] => {
    const found = between(pictures, from, to).flatMap(readPicture);
    return found.length === 0 ? pieces : [...pieces, ...found].sort(inPageOrder);
  };
  const labels: LabelsByRow = new Map();
  let [position, index] = [0, 0];
  for (const row of rows.toSorted((one, other) => one.from - other.from)) {
    const [first, last] = [tree.pieces[row.from]!, tree.pieces[row.to - 1]!];
    const { node, parts } = row.record;
    const isWhole = !parts[0]!.isPartial;
    const found = withPictures(
      tree.pieces.slice(position, row.from),
      index,
      isWhole ? Math.min(node.index, first.index) : first.index,
    );
    // A grid's labels are what stands above its table, and its own headers.
    const table =
      row.header && (closest(row.header, ({ tag }) => tag === 'table') ?? row.header.parent?.parent);
    const own = table ? found.filter((label) => !table.holds(label) || label.node.tag === 'caption') : found;
    if (own.length > 0) labels.set(row, own);
    [position, index] = [Math.max(position, row.to), Math.max(index, isWhole ? node.end : 0, last.index)];
  }
  for (const [at, row] of rows.entries()) {
    const { header } = row;
    if (!header || header === rows[at - 1]?.header) continue;
    labels.set(row, [...(labels.get(row) ?? []), ...withPictures(header.pieces, header.index, header.end)]);
  }
  return labels;
}
