import { inherited } from '../../extract/structure/ancestors.ts';
import { signatureOf } from '../recipe/element-path.ts';
import { elementOf, linesOf } from '../../extract/text/lines.ts';
import { clip } from '../../text/tidy.ts';
import type { Document, Element } from '../../markup/index.ts';
import { addTo, compareSlots, type Slots } from './slots.ts';

const LONGEST_SIGNATURE = 50;
/** When this share of at least so many slots have moved or gone, the whole page is new. */
const REBUILT = { share: 0.6, fewestSlots: 15 };

const namedAround = inherited((element) =>
  /[.#]/.test(signatureOf(element)) && element.tag !== 'body' && element.tag !== 'html' ? element : undefined,
);

/** An element by its own names and those of the box that it stands in: `div.buy span.price`. */
function slotOf(element: Element): string {
  const box = element.parentElement && namedAround(element.parentElement);
  const steps = box ? [box, element] : [element];
  return steps.map((step) => clip(signatureOf(step), LONGEST_SIGNATURE)).join(' ');
}

function slotsOf(document: Document): Slots {
  const slots: Slots = new Map();
  for (const line of linesOf(document)) {
    for (const run of line.runs) {
      const element = elementOf(run);
      if (element && /[\p{L}\p{N}]/u.test(run.text)) addTo(slots, slotOf(element), run.text.trim());
    }
  }
  return slots;
}

/** What happened to the elements that hold the page's text, by sort. Generated class names and bare wrappers do not count. */
export function elementChanges(before: Document, after: Document): string[][] {
  const known = slotsOf(before);
  const { moved, gone, added, resized } = compareSlots(known, slotsOf(after));
  const changed = moved.length + gone.length;
  const isRebuilt = known.size >= REBUILT.fewestSlots && changed >= REBUILT.share * known.size;
  const summary = isRebuilt
    ? [`Most of the markup is new: ${changed} of ${known.size} sorts of element moved or went.`]
    : [];
  return [summary, moved, gone, resized, added];
}
