import { commonAncestor } from '../../page/tree.ts';
import { bestOf, distinctShare } from '../../statistics.ts';
import { recordOfPieces, type TimedRecord, withImpliedTime } from '../records.ts';
import type { GuideSource } from '../source.ts';
import { makeImpliedTime, type Time } from '../times/time.ts';

/** The names of channels come round at every time. */
const MOST_CHANNEL_VARIETY = 0.6;

function findLoneTimes({ times }: GuideSource): Time[] {
  return times.filter(
    ({ form, rest, written }) => (form === 'plain' || (form === 'bare' && written.length === 2)) && !rest,
  );
}

/** One time as the heading of a list, with an item for each channel. */
export function findSharedTimes(source: GuideSource): TimedRecord[] {
  const series = Map.groupBy(findLoneTimes(source), ({ node }) => `${node.depth} ${node.signature}`);
  const times = bestOf(series.values(), ({ length }) => length, 1) ?? [];
  const [first, second] = times;
  const between = first && source.tree.piecesBetween(first.node.end, second!.node.index);
  if (!between || between.length < 4) return [];
  const holder = commonAncestor(between[0]!.node, between.at(-1)!);
  const item = holder.children.find((child) => child.holds(between[0]!));
  if (!item || item.pieces.length < 2) return [];

  const items = source.tree
    .byTag(item.tag)
    .filter(
      (node) =>
        node.depth === item.depth && node.signature === item.signature && node.index > first.node.index,
    );
  let at = 0;
  const records = items.flatMap((node) => {
    while ((times[at + 1]?.node.index ?? Infinity) < node.end) at++;
    const { pieces } = node;
    const isItem =
      pieces.length > 1 &&
      !node.holds(times[at]!.node) &&
      commonAncestor(first.node, second!.node).holds(node);
    return isItem
      ? withImpliedTime(recordOfPieces(node, pieces), makeImpliedTime(times[at]!.clock, pieces[0]!))
      : [];
  });
  const areChannels =
    distinctShare(records.map(({ record }) => record.pieces[0]!.text)) <= MOST_CHANNEL_VARIETY;
  return areChannels && records.length >= 1.5 * times.length ? records : [];
}
