import { quoted } from '../../../text/phrases.ts';
import { share } from '../../statistics.ts';
import type { Doubt } from '../guide.ts';
import { saysOnly } from '../words.ts';
import type { GuideProfile, GuideRecipe, TextShape } from './recipe.ts';

const LONGEST_USUAL_TITLE = 60;
const FEWEST_TO_JUDGE = 4;
/** How much better two columns must fit each other's former shapes than their own, to have changed places. */
const SWAP_MARGIN = 1.2;
const UNFILLED_TEMPLATE = /^\{\{|^\$\{|^\[object/;

/** The guesses that are faults in a source that needed none before. */
const NEW_DOUBTS: Partial<Record<Doubt, string>> = {
  channels: 'The page has several lists and no longer says which channel or day each is for.',
  backwards: 'The page now lists the newest first, so its day is not clear.',
  dropped: 'Many of the programmes can no longer be read.',
};

function measureChange(one: TextShape, other: TextShape): number {
  return Math.abs(Math.log(one.length / other.length)) + Math.abs(one.variety - other.variety);
}

function haveSwapped(now: GuideProfile, usual: GuideProfile): boolean {
  return usual.others.some((before) => {
    const after = now.others.find(({ slot }) => slot === before.slot);
    if (!after || Math.min(now.count, usual.count) <= FEWEST_TO_JUDGE) return false;
    const asSwapped = measureChange(now.title, before) + measureChange(after, usual.title);
    return asSwapped + SWAP_MARGIN < measureChange(now.title, usual.title) + measureChange(after, before);
  });
}

function findTitleFault(found: GuideRecipe, known: GuideRecipe): string | undefined {
  const { titles } = found;
  const [{ title, count }, { title: usual }] = [found.profile!, known.profile!];
  const placeholders = share(titles, (text) => saysOnly(text, 'placeholder') || UNFILLED_TEMPLATE.test(text));
  if (placeholders > 0.5 && usual.variety > 0.3) return 'The titles have become placeholders.';
  if (title.length > Math.max(LONGEST_USUAL_TITLE, 2.5 * usual.length))
    return 'The titles have become as long as descriptions.';
  if (count < 3) return undefined;
  const isNew = titles.every((text) => !known.titles.includes(text));
  const areLabels = isNew && share(titles, (text) => known.labels.includes(text)) > 0.5;
  if (areLabels || (title.genres > 0.6 && usual.genres < 0.3))
    return 'The titles have become genres or other labels.';
  if (title.words < 0.3 && usual.words > 0.7) return 'The titles have become codes or numbers.';
  if (titles.length === 1 && known.titles.length > 2)
    return `Every programme now has the same title, ${quoted(titles[0]!)}.`;
  return found.layout?.title[0] === known.layout?.title[0] && haveSwapped(found.profile!, known.profile!)
    ? 'The titles seem to have changed places with another field.'
    : undefined;
}

function findTimeFault(now: GuideProfile, usual: GuideProfile): string | undefined {
  if (usual.secondTimes === 'stops' && now.secondTimes === 'earlier')
    return 'The starts and the stops have changed places.';
  if (now.count < FEWEST_TO_JUDGE) return undefined;
  if (now.clashes > usual.clashes + 0.4) return 'Many programmes now start at the same time.';
  const isOutOfOrder = now.form !== 'data' && now.order < usual.order - 0.35;
  return isOutOfOrder ? 'The programmes are no longer in time order.' : undefined;
}

/** Why a reading cannot be of the guide that a recipe has been reading. */
export function findGuideFault(found: GuideRecipe, known: GuideRecipe): string | undefined {
  const [now, usual] = [found.profile, known.profile];
  if (!now || !usual) return undefined;
  const isSameKey = now.form === 'data' && found.layout?.start[0] === known.layout?.start[0];
  if (isSameKey && usual.hasOffsets && !now.hasOffsets)
    return 'The start times no longer tell their offset from UTC.';
  const doubt = now.doubts.find((each) => each in NEW_DOUBTS && !usual.doubts.includes(each));
  return findTitleFault(found, known) ?? (doubt && NEW_DOUBTS[doubt]) ?? findTimeFault(now, usual);
}
