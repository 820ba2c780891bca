import type { Content } from '../extract/content.ts';
import { childrenOf, formatPath, nodesAt, valueAt } from '../extract/data/index.ts';
import { applyLayout, type FeedReading, findingsOf } from '../extract/guide/feed/apply.ts';
import { chooseTitle } from '../extract/guide/feed/choose-texts.ts';
import { ownColumns } from '../extract/guide/feed/columns.ts';
import { confidenceOf, hasNamedStart, hasNamedTitle } from '../extract/guide/feed/confidence.ts';
import { ancestorOf, nameOfField } from '../extract/guide/feed/field.ts';
import { learnFeedGuide } from '../extract/guide/feed/learn.ts';
import type { DataGuideRecipe, FeedGuideRecipe, Field, Fields } from '../extract/guide/feed/recipe.ts';
import { isProse } from '../extract/guide/feed/shapes.ts';
import { sourceAt } from '../extract/guide/feed/sources.ts';
import { share } from '../extract/statistics.ts';
import { isXmltv, readXmltvPage } from '../extract/guide/feed/xmltv.ts';
import type { Findings, Verdict } from '../extract/outcome.ts';
import type { Programme } from '../extract/records.ts';
import { quoted } from '../extract/text/phrases.ts';

type FeedVerdict = Verdict<Programme, FeedGuideRecipe>;
type Proposal = Findings<Programme, FeedGuideRecipe>;

/** How far a share may move from the usual before the layout is in doubt. */
const TOLERANCE = { complete: 0.3, stopped: 0.6, overrunning: 0.4, chained: 0.5, clashing: 0.2 };
/** Titles this long, and this many times longer than usual, are descriptions. */
const LONG_TITLE = 80;
const TITLE_GROWTH = 2.5;
const UNNAMED_TITLE_GROWTH = 1.5;
const ENOUGH_TITLES = 4;
const LEAST_WORDED = 0.3;
const MOST_INSPECTED = 200;
const SURE_ENOUGH_TO_REPAIR = 0.75;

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

function isSameField(one: Field, other: Field): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** What is wrong with the times and titles, for a person. */
function faultIn(
  { profile, slots, programmes }: FeedReading,
  { usual, fields }: DataGuideRecipe,
): string | undefined {
  const inspected = slots.slice(0, MOST_INSPECTED);
  if (slots.length === 0 || profile.complete < usual.complete * (1 - TOLERANCE.complete)) {
    return 'Programmes have lost their start time or their title.';
  }
  if (usual.titled === 1 && profile.titled === 0 && slots.length >= ENOUGH_TITLES)
    return 'Programmes have lost their title.';
  if (programmes.length === 0) return 'The programmes have times but no date.';
  if (profile.startForm !== usual.startForm) return 'Start times are written in another way.';
  if (share(inspected, ({ title }) => isProse(title)) < LEAST_WORDED && slots.length >= ENOUGH_TITLES) {
    return 'The titles have become codes or numbers.';
  }
  if (
    slots.length >= ENOUGH_TITLES &&
    profile.titleLength > Math.max(LONG_TITLE, usual.titleLength * TITLE_GROWTH)
  ) {
    return 'The titles have become as long as descriptions.';
  }
  if (fields.channel && inspected.every(({ channel }) => channel === null))
    return 'The channel is no longer named.';
  if (profile.clashing > usual.clashing + TOLERANCE.clashing)
    return 'Programmes of one channel start at the same time.';
  if (slots.length > 1 && profile.stopped < usual.stopped - TOLERANCE.stopped)
    return 'Programmes no longer stop after they start.';
  if (profile.overrunning > usual.overrunning + TOLERANCE.overrunning)
    return 'Programmes run far into the next ones.';
  if (usual.chained !== null && (profile.chained ?? 1) < usual.chained - TOLERANCE.chained) {
    return 'Programmes no longer stop when the next one starts.';
  }
  return undefined;
}

/** Where keys say nothing, a title is known only by its shape: unusual ones must still be the likeliest. */
function titleFault({ records, profile }: FeedReading, recipe: DataGuideRecipe): string | undefined {
  const growth = profile.titleLength / recipe.usual.titleLength;
  if (hasNamedTitle(recipe) || (growth < UNNAMED_TITLE_GROWTH && growth > 1 / UNNAMED_TITLE_GROWTH))
    return undefined;
  const likeliest = chooseTitle(ownColumns(records.slice(0, MOST_INSPECTED)));
  const isSame = !likeliest || isSameField(likeliest.field, recipe.fields.title);
  return isSame ? undefined : 'The titles no longer look like titles.';
}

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
function doubtAbout({ recipe: found, confidence }: Proposal, old: FeedGuideRecipe): string | undefined {
  if (found.format === 'xmltv') return undefined;
  if (confidence < SURE_ENOUGH_TO_REPAIR) return 'What was found instead may not be the guide.';
  if (old.format === 'xmltv') return hasNamedTitle(found) ? undefined : 'The titles are a guess.';
  const isSameTitle = isSameField(found.fields.title, old.fields.title);
  if (!isSameTitle && !hasNamedTitle(found)) return 'The titles are a guess.';
  const title = nameOfField(found.fields.title);
  if (old.otherTexts.includes(title)) return `${quoted(title)} used to hold something else.`;
  if (found.usual.startForm !== 'instant' && old.usual.startForm === 'instant')
    return 'The times no longer tell their zone.';
  if (old.fields.day && found.usual.startForm === 'clock' && !found.fields.day)
    return 'The times no longer tell their date.';
  return undefined;
}

function relearn(content: Content, old: FeedGuideRecipe, fault: string): FeedVerdict {
  const learned = learnFeedGuide(content);
  if (learned.status === 'empty') return { status: 'broken', reason: `${fault} ${learned.reason}` };
  const { status: _, ...proposal } = learned;
  const doubt = doubtAbout(proposal, old) ?? lingeringFault(content, proposal, old);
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
