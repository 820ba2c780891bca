import { numberSlot, slotOf } from '../records/columns.ts';
import type { PageRecord } from '../records/record.ts';
import { buildPageRecords, type Extent } from '../records/records.ts';
import type { PageNode, Piece } from '../page/tree.ts';
import type { GuideSource } from './source.ts';
import type { Time, TimeForm } from './times/time.ts';

/** A record with its times, by slot. A time that markup shows also has a slot for its order: `#1`, `#2`. */
export interface TimedRecord {
  record: PageRecord;
  times: Map<string, Time>;
  /** The header of its lane in a grid, or of its column in a table. */
  header?: PageNode;
}

const MOST_TIMES = 24;
const MOST_PIECES = 400;

/** Times that follow other words are anchors only together with plain ones. */
export function isOfForm({ form, node }: Time, anchor: TimeForm): boolean {
  // A `<time>` may show "Now".
  return (
    form === anchor ||
    (anchor === 'plain' && form === 'attribute' && node.tag === 'time') ||
    (anchor === 'inside' && form === 'plain')
  );
}

export function recordOfPieces(node: PageNode, pieces: Piece[], isPartial?: true): PageRecord {
  return { node, pieces, parts: [{ node, pieces, name: '', isPartial }] };
}

/** A record whose time comes from its place, as in a grid. */
export function withImpliedTime(record: PageRecord, time: Time, header?: PageNode): TimedRecord {
  return { record, times: new Map([['#1', time]]), header };
}

export function buildGuideRecords(
  source: GuideSource,
  nodes: PageNode[],
  extent: Extent,
  anchor: TimeForm,
): PageRecord[] {
  const isAnchor = (pieces: Piece[]): boolean =>
    pieces.some((piece) => source.timesOf.get(piece)?.some((time) => isOfForm(time, anchor)));
  if (extent !== 'node' || nodes[0]?.tag !== 'tr') return buildPageRecords(nodes, extent, isAnchor);
  // A row with a time is no header, whatever its tags.
  return nodes.map(
    (node) => buildPageRecords([node], extent, isAnchor)[0] ?? recordOfPieces(node, node.pieces),
  );
}

export function findTimesOf(
  { timesOf, tree }: GuideSource,
  record: PageRecord,
  anchor: TimeForm,
): TimedRecord {
  const times = new Map<string, Time>();
  const uses = new Map<string, number>();
  const shown: Time[] = [];
  for (const part of record.parts) {
    for (const piece of part.pieces.slice(0, MOST_PIECES)) {
      for (const time of times.size < MOST_TIMES ? (timesOf.get(piece) ?? []) : []) {
        const isUnshown = time.attribute !== undefined;
        if (
          isUnshown
            ? !record.node.holds(time.node) && !part.node.holds(time.node)
            : !tree.isData && time.form === 'bare' && anchor !== 'bare'
        )
          continue;
        times.set(numberSlot(isUnshown ? `[${time.attribute}]` : slotOf(piece.node, part), uses), time);
        if (!isUnshown && !tree.isData) shown.push(time);
      }
    }
  }
  // "News at 10:00" is a title where the record has a time that stands alone.
  const ordered =
    anchor === 'inside'
      ? shown
      : shown.toSorted((one, other) => Number(one.form === 'inside') - Number(other.form === 'inside'));
  for (const [at, time] of ordered.entries()) times.set(`#${at + 1}`, time);
  return { record, times };
}
