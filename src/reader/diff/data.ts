import { formatPath, isDataKey, type Json, pathOf, walk } from '../page/data/index.ts';
import { clip } from '../../text/tidy.ts';
import { addTo, compareSlots, type Slots } from './slots.ts';

const DEEPEST = 24;
const LONGEST_PATH = 100;

function slotsOf(root: Json): Slots {
  const slots: Slots = new Map();
  walk(root, (node) => {
    const path = pathOf(node);
    if (typeof node.value === 'object' && node.value !== null)
      return path.length < DEEPEST ? undefined : 'skip';
    const pattern = path.map((key) => (typeof key === 'number' || isDataKey(key) ? null : key));
    addTo(slots, clip(formatPath(pattern), LONGEST_PATH), String(node.value));
    return undefined;
  });
  return slots;
}

/** What happened to the fields of a JSON or XML page, by sort. */
export function dataChanges(before: Json, after: Json): string[][] {
  const { moved, gone, resized, added } = compareSlots(slotsOf(before), slotsOf(after));
  // The fields of one list all change in number together.
  const lists = Map.groupBy(resized, (change) => change.replace(/\[\*\][^*,]*,/, ','));
  return [moved, gone, [...lists.values()].flatMap((changes) => changes.slice(0, 1)), added];
}
