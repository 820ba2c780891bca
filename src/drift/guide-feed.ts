import type { Content } from '../reader/page/content.ts';
import { childrenOf, formatPath, nodesAt, valueAt } from '../reader/page/data/index.ts';
import { applyLayout, type FeedReading, findingsOf } from '../extract/guide/feed/apply.ts';
import { confidenceOf, hasNamedStart, hasNamedTitle } from '../extract/guide/feed/confidence.ts';
import { ancestorOf, nameOfField } from '../extract/guide/feed/field.ts';
import { learnFeedGuide } from '../extract/guide/feed/learn.ts';
import type { DataGuideRecipe, FeedGuideRecipe, Fields } from '../extract/guide/feed/recipe.ts';
import { sourceAt } from '../extract/guide/feed/sources.ts';
import { isXmltv, readXmltvPage } from '../extract/guide/feed/xmltv.ts';
import type { Findings, Verdict } from '../reader/outcome.ts';
import type { Programme } from '../reader/kinds.ts';
import { quoted } from '../text/phrases.ts';
import {
  faultIn,
  isSameField,
  MOST_INSPECTED,
  movedTitles,
  runsBackwards,
  titleFault,
} from './guide/feed-faults.ts';
import { knownShare, RECOGNISED } from './guide/known-titles.ts';

type FeedVerdict = Verdict<Programme, FeedGuideRecipe>;
type Proposal = Findings<Programme, FeedGuideRecipe>;

const SURE_ENOUGH_TO_REPAIR = 0.75;
const CONFIDENCE_TOLERANCE = 0.2;

const ROLE_NAMES: Partial<Record<keyof Fields, string>> = {
  start: 'start time',
  day: 'date',
  stop: 'stop time',
  length: 'length',
  title: 'title',
  channel: 'channel',
  episode: 'episode',
  category: 'category',
  description: 'description',
  url: 'link',
};
const ROLES = Object.keys(ROLE_NAMES) as (keyof Fields)[];

/** Whether a field's first key is gone from every record, where a day without descriptions would leave it null. */
function hasLostKey({ records }: FeedReading, fields: Fields): boolean {
  const inspected = records.slice(0, MOST_INSPECTED);
  return ROLES.some((role) => {
    const { up = 0, path = 'key' } = fields[role] ?? {};
    if (path === 'key') return false;
    return inspected.every(
      (record) => valueAt(ancestorOf(record, up)?.value, path.slice(0, 1)) === undefined,
    );
  });
}

/** Whether the way to the records is there and ends in an empty list, as it does for a day not yet planned. */
function isEmptied({ source }: FeedReading, { records: pattern }: DataGuideRecipe): boolean {
  const levels = pattern.map((_, length) => nodesAt(source.root, pattern.slice(0, length)));
  const deepest = levels.findLast((nodes) => nodes.length > 0) ?? [];
  return deepest.some(
    (node) => !node.value || (typeof node.value === 'object' && childrenOf(node).length === 0),
  );
}

/** Each move between two recipes, as a sentence. A field that is merely absent today has not moved. */
function movesBetween(old: FeedGuideRecipe, found: FeedGuideRecipe): string[] {
  if (old.format === 'xmltv' || found.format === 'xmltv') return ['The guide comes in another format.'];
  const moves = ROLES.flatMap((role) => {
    const [before, after] = [old.fields[role], found.fields[role]];
    if (!before || !after || isSameField(before, after)) return [];
    const [from, to] = [quoted(nameOfField(before)), quoted(nameOfField(after))];
    const change = from === to ? `in ${from} is written in another way` : `moved from ${from} to ${to}`;
    return [`The ${ROLE_NAMES[role]} ${change}.`];
  });
  const [from, to] = [formatPath(old.records), formatPath(found.records)];
  return from === to ? moves : [`The programmes moved from ${quoted(from)} to ${quoted(to)}.`, ...moves];
}

/** Why a fresh reading cannot take the old one's place unasked. */
function doubtAbout(
  { recipe: found, confidence, records }: Proposal,
  old: FeedGuideRecipe,
): string | undefined {
  if (found.format === 'xmltv') return undefined;
  const isRecognised =
    old.format === 'data' &&
    knownShare(
      records.map(({ title }) => title),
      old,
    ) >= RECOGNISED;
  // A short list is never very sure, but with its old titles and a start that is no guess it need not be.
  const isStartSure =
    hasNamedStart(found) ||
    found.usual.stopped > 0 ||
    (old.format === 'data' && isSameField(found.fields.start, old.fields.start));
  const isAsSure = isRecognised && isStartSure && confidence >= (old.confidence ?? 1) - CONFIDENCE_TOLERANCE;
  if (confidence < SURE_ENOUGH_TO_REPAIR && !isAsSure) return 'What was found instead may not be the guide.';
  if (old.format === 'xmltv') return hasNamedTitle(found) ? undefined : 'The titles are a guess.';
  const isSameTitle = isSameField(found.fields.title, old.fields.title);
  if (!isSameTitle && !isRecognised && !hasNamedTitle(found)) return 'The titles are a guess.';
  const title = nameOfField(found.fields.title);
  if (old.otherTexts.includes(title)) return `${quoted(title)} used to hold something else.`;
  if (found.usual.startForm !== 'instant' && old.usual.startForm === 'instant')
    return 'The times no longer tell their zone.';
  if (old.fields.day && found.usual.startForm === 'clock' && !found.fields.day)
    return 'The times no longer tell their date.';
  return undefined;
}

/** `isRefuted` tells the fields that the old reading has shown to be wrong, whatever their keys say. */
function relearn(
  content: Content,
  old: FeedGuideRecipe,
  fault: string,
  isRefuted?: (fields: Fields) => boolean,
): FeedVerdict {
  const learned = learnFeedGuide(content);
  if (learned.status === 'empty') return { status: 'broken', reason: `${fault} ${learned.reason}` };
  const { status: _, ...proposal } = learned;
  const isAsWrong = proposal.recipe.format === 'data' && isRefuted?.(proposal.recipe.fields);
  const doubt = isAsWrong ? fault : (doubtAbout(proposal, old) ?? lingeringFault(content, proposal, old));
  if (doubt) return { status: 'broken', reason: doubt === fault ? fault : `${fault} ${doubt}`, proposal };
  return { ...proposal, status: 'repaired', reason: movesBetween(old, proposal.recipe).join(' ') || fault };
}

/** A repair must look as the guide used to, whatever form its times now take. */
function lingeringFault(
  content: Content,
  { recipe: found }: Proposal,
  old: FeedGuideRecipe,
): string | undefined {
  if (found.format === 'xmltv' || old.format === 'xmltv') return undefined;
  const source = sourceAt(content, found.origin);
  const isSameList = formatPath(found.records) === formatPath(old.records);
  const usual = {
    ...old.usual,
    startForm: found.usual.startForm,
    complete: isSameList ? old.usual.complete : 0,
    // With neither a name nor a stop to go by, the one time that is left could be the stop.
    stopped: hasNamedStart(found) ? 0 : old.usual.stopped,
  };
  return source && faultIn(applyLayout(content, source, found), { ...old, usual });
}

function judgeData(content: Content, recipe: DataGuideRecipe): FeedVerdict {
  const source = sourceAt(content, recipe.origin);
  if (!source) return relearn(content, recipe, 'The data that held the guide is gone.');

  const reading = applyLayout(content, source, recipe);
  if (reading.records.length === 0) {
    const verdict = relearn(
      content,
      recipe,
      `There is no list at ${quoted(formatPath(recipe.records))} any more.`,
    );
    const isEmpty = verdict.status === 'broken' && !verdict.proposal && isEmptied(reading, recipe);
    return isEmpty ? { status: 'empty', reason: 'The guide lists no programmes.' } : verdict;
  }
  if (recipe.usual.stopped > 0.5 && runsBackwards(reading)) {
    return relearn(content, recipe, 'Programmes now stop before they start.', ({ start }) =>
      isSameField(start, recipe.fields.start),
    );
  }
  const moved = movedTitles(reading, recipe);
  if (moved) {
    const fault = `The usual titles are now in ${quoted(nameOfField(moved))}.`;
    return relearn(content, recipe, fault, ({ title }) => isSameField(title, recipe.fields.title));
  }
  const fault = faultIn(reading, recipe) ?? titleFault(reading, recipe);
  if (fault) return relearn(content, recipe, fault);

  if (hasLostKey(reading, recipe.fields)) {
    const verdict = relearn(content, recipe, '');
    if (verdict.status === 'repaired' && verdict.reason !== '') return verdict;
  }
  return { status: 'ok', ...findingsOf(content, reading, recipe, confidenceOf(reading, recipe)) };
}

/** Reads a later page of a guide that is held as data, and says whether the reading can be trusted. */
export function judgeFeedGuide(content: Content, recipe: FeedGuideRecipe): FeedVerdict {
  if (recipe.format === 'data') return judgeData(content, recipe);
  if (!isXmltv(content)) return relearn(content, recipe, 'The address no longer gives XMLTV.');
  const { fault, ...learned } = readXmltvPage(content);
  return fault && learned.status === 'empty' ? { status: 'broken', reason: learned.reason } : learned;
}
