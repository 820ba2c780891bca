import { counted } from '../../../text/phrases.ts';
import { share } from '../../statistics.ts';
import type { ChosenGuide } from '../choose.ts';
import type { ParsedGuide } from '../guide.ts';
import { areKnown } from '../preferences.ts';
import { findCellInSlots, type GuideRow } from '../rows.ts';
import { hasAny } from '../words.ts';
import { listFields } from './layout.ts';
import { areTitlesShown } from './profile.ts';
import type { GuideRecipe } from './recipe.ts';

const MOSTLY = 0.7;
const FEW = 8;
const OTHER_TEXT = 'The titles are gone, and other text would be taken for them.';

export function isNoLongerShown(guide: ParsedGuide, known: GuideRecipe): boolean {
  return known.profile?.isShown === true && !areTitlesShown(guide);
}

/** Whether the text that is now read as the title stood beside it before, and the title's own place is gone. */
function isFormerNeighbour(found: GuideRecipe, known: GuideRecipe): boolean {
  const [now, usual] = [found.profile!, known.profile!];
  const slot = found.layout!.title[0]!;
  // A bare tag or a column's number is a position, which any text may move into.
  const isName = now.form === 'data' || !/^column|^\w*(?: \(\d+\))?$/.test(slot);
  const isGone =
    now.others.length < usual.others.length &&
    !now.others.some((other) => known.layout!.title.includes(other.slot));
  return isName && isGone && usual.others.some((other) => other.slot === slot);
}

function isDoubled({ profile, layout }: GuideRecipe, known: GuideRecipe): boolean {
  const slot = layout!.title[0]!;
  const isSecond = (other: { slot: string }): boolean => other.slot === `${slot} (2)`;
  return (
    known.layout!.title.includes(slot) &&
    profile!.others.some(isSecond) &&
    !known.profile!.others.some(isSecond)
  );
}

/** Why the records that a layout leads to are no longer laid out as it says. */
export function findShift(guide: ParsedGuide, found: GuideRecipe, known: GuideRecipe): string | undefined {
  const { rows, columns } = guide;
  const [layout, usual, now] = [known.layout!, known.profile!, found.profile!];
  const isElsewhere =
    !areKnown(
      rows.map(({ title }) => title),
      known,
    ) && columns.some(({ filled }) => !filled[0]!.attribute && areKnown(filled, known));
  const ordered = known.isTaught || rows.length < 2 ? [] : layout.title.filter((slot) => /^#\d/.test(slot));
  const isOutOfTurn = ({ cells, title }: GuideRow): boolean =>
    findCellInSlots(cells, ordered)?.pieces[0] !== title.pieces[0];
  const hasMoved = ordered.length > 0 && share(rows, isOutOfTurn) > MOSTLY;
  if (isElsewhere || hasMoved || now.column !== usual.column || isDoubled(found, known))
    return 'The titles are now in another place in each row.';
  if (share(rows, ({ cells }) => findCellInSlots(cells, layout.title)) === 0) return OTHER_TEXT;
  if (now.otherTimes - usual.otherTimes > Math.max(FEW / 2, rows.length / 2) && now.count < usual.count * 0.8)
    return 'Many of the programmes can no longer be read.';
  if (isNoLongerShown(guide, known)) return 'The page no longer shows the programmes that its data has.';
  const fields = listFields(guide);
  const isMoved = ([field, slot]: [string, string]): boolean =>
    (fields[field] ?? slot) !== slot &&
    (field === 'unit' || !rows.some(({ cells }) => findCellInSlots(cells, [slot])));
  return Object.entries(layout.fields).some(isMoved) ? 'Some fields have moved.' : undefined;
}

/** Why a guide that was found afresh may not be the one that a recipe has been reading. */
export function findGuideDoubt(
  { scored: { start, title }, isRecognised }: ChosenGuide & { isRecognised: boolean },
  found: GuideRecipe,
  known: GuideRecipe,
): string | undefined {
  const [now, usual] = [found.profile!, known.profile];
  if (known.isTaught && !isRecognised) return 'The titles that you pointed at can no longer be found.';
  if (!usual || !known.layout) return undefined;
  if (now.count < usual.count / 3 && usual.count > FEW && now.count < FEW)
    return `The guide had about ${counted(usual.count, 'programme')} and now has ${now.count}.`;
  const { fields, slots } = start.column;
  if (fields.has('stop') && !fields.has('start') && !known.layout.start.includes(slots[0]!))
    return 'The starts are gone, and the stops would be taken for them.';
  if (isRecognised) return undefined;
  const isOtherKey =
    now.form === 'data' &&
    !known.layout.title.includes(title.column.slot) &&
    hasAny(title.column.own, 'variant', 'episode', 'description', 'category', 'channel');
  if (isOtherKey || isFormerNeighbour(found, known)) return OTHER_TEXT;
  return isDoubled(found, known) ? 'Each row now has two texts where its title was.' : undefined;
}
