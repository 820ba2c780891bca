import type { Content } from '../../../reader/page/content.ts';
import {
  asList,
  childrenOf,
  type Group,
  groupsIn,
  isObject,
  type Json,
  type JsonPath,
  valueAt,
} from '../../../reader/page/data/index.ts';
import type { Hints } from '../../../reader/hints/hints.ts';
import type { Learned } from '../../../reader/outcome.ts';
import type { Programme } from '../../../reader/kinds.ts';
import { doubted } from '../doubt.ts';
import { askedDay, saysGuide } from '../setting.ts';
import { applyLayout, type FeedReading, findingsOf } from './apply.ts';
import { conceptsAlong, ownColumns } from './columns.ts';
import { confidenceOf, hasNamedTitle } from './confidence.ts';
import { isRecord, nameOfField } from './field.ts';
import { type Table, tablesIn } from './lookups.ts';
import { asTimed, mapRecords, type Surroundings } from './mapping.ts';
import { type Pointers, resolvePointers } from './pointed.ts';
import type { DataLayout, FeedGuideRecipe, Fields } from './recipe.ts';
import { isProse } from './shapes.ts';
import { type Source, sourcesIn } from './sources.ts';
import { bestOf, sample } from '../../../reader/statistics.ts';
import { isXmltv, readXmltvPage } from './xmltv.ts';

interface Candidate {
  layout: DataLayout;
  reading: FeedReading;
  confidence: number;
}

/** Only the largest groups of a source are looked at, and fewer still are read in full. */
const MOST_GROUPS = 400;
const MOST_READ = 8;
const MOST_OTHER_TEXTS = 30;
const LEAST = { confidence: 0.3, programmes: 1 };
/** An HTML page's scripts hold much that has a date and a name, so more is asked of them. */
const LEAST_IN_HTML = { confidence: 0.7, programmes: 4 };
/** On a page that calls itself a guide, a few are worth a person's look. */
const LEAST_IN_GUIDE = { confidence: 0.6, programmes: 2 };
const FEWEST_RECORDS_IN_HTML = 2;
/** Two elements down: each takes a name and an index. */
const DEEPEST_XML_START = 4;
const ASIDE_WEIGHT = 0.3;
const POINTED_CONFIDENCE = 0.8;

function bareTitlesIn({ pattern, nodes }: Group): Group[] {
  const [member] = nodes[0] ? childrenOf(nodes[0]) : [];
  const hasBareTitles = typeof member?.value === 'string' && isRecord(member);
  return hasBareTitles ? [{ pattern: [...pattern, null], nodes: nodes.flatMap(childrenOf) }] : [];
}

function recordGroupsIn(root: Json): Group[] {
  return groupsIn(root)
    .flatMap((group) => [group, ...bareTitlesIn(group)])
    .map(({ pattern, nodes }) => ({ pattern, nodes: nodes.filter(isRecord) }))
    .filter(({ nodes }) => nodes.length > 0)
    .sort((a, b) => b.nodes.length - a.nodes.length)
    .slice(0, MOST_GROUPS);
}

function candidatesIn(content: Content, source: Source, pointers: Pointers): Candidate[] {
  const { root, origin } = source;
  const fewest = content.format === 'html' ? FEWEST_RECORDS_IN_HTML : 1;
  const groups = recordGroupsIn(root);
  let tables: Table[] | undefined;
  const surroundings: Surroundings = {
    root,
    near: askedDay(content.page),
    zone: content.page.timezone,
    pointers,
    tables: () => (tables ??= tablesIn(root, groups)),
  };

  const candidates: Candidate[] = [];
  const alreadyRead = new Set<unknown>();
  for (const group of groups) {
    if (candidates.length === MOST_READ || group.nodes.length < fewest) break;
    if (alreadyRead.has(group.nodes[0]?.value)) continue;
    const timed = asTimed(group, surroundings);
    const mapping = timed && mapRecords(timed, surroundings);
    if (!mapping || readsFirstOnly(mapping.fields, content.format === 'xml' && origin.source === 'body'))
      continue;
    const layout = { origin, ...mapping };
    const reading = applyLayout(content, source, layout);
    if (takesListForOne(reading, layout.fields)) continue;
    for (const { value } of reading.records) alreadyRead.add(value);
    const confidence = Math.max(
      confidenceOf(reading, layout),
      pointers.has('title') ? POINTED_CONFIDENCE : 0,
    );
    candidates.push({ layout, reading, confidence });
  }
  return candidates;
}

/** Whether the list's own key says that it holds clips, trailers or the like. */
function isAside({ records }: DataLayout): boolean {
  const concepts = conceptsAlong([records.findLast((key) => key !== null)]);
  return concepts.includes('aside') && !concepts.includes('programme');
}

/** The whole schedule beats its highlights; of two readings of it, that with a named title wins. */
function merit({ layout, reading, confidence }: Candidate): number {
  const size = Math.log2(2 + reading.programmes.length + Number(hasNamedTitle(layout)) / 2);
  return confidence ** 2 * size * (isAside(layout) ? ASIDE_WEIGHT : 1);
}

/** Reshaped data knows better where it changes the starts or titles, since it has then joined or sorted their parts. */
function bestAmong(candidates: Candidate[]): Candidate | undefined {
  const best = bestOf(candidates, merit, 0);
  const gistOf = ({ reading }: Candidate): string =>
    reading.programmes.map(({ start, title }) => start + title).join();
  const knowsBetter = (other: Candidate): boolean =>
    other.layout.origin.isReshaped === true &&
    merit(other) >= merit(best!) &&
    gistOf(other) !== gistOf(best!);
  return best && (candidates.find(knowsBetter) ?? best);
}

function otherTextsOf({ records }: FeedReading, { fields }: DataLayout): string[] {
  return ownColumns(sample(records, MOST_OTHER_TEXTS))
    .filter(({ present }) => present.some(isProse))
    .map(({ field }) => nameOfField(field))
    .filter((name) => name !== nameOfField(fields.title))
    .slice(0, MOST_OTHER_TEXTS);
}

/** Whether one record was made of a list's start and the first of its many titles. */
function takesListForOne({ records }: FeedReading, { title }: Fields): boolean {
  const listAt = title.path === 'key' ? -1 : title.path.findIndex((key) => key === 0);
  if (listAt < 1 || title.up) return false;
  const path = title.path.slice(0, listAt) as JsonPath;
  const isProgramme = (item: Json): boolean =>
    isObject(item) && conceptsAlong(Object.keys(item)).includes('length');
  return records.some(({ value }) => asList(valueAt(value, path)).filter(isProgramme).length > 1);
}

/**
 * Whether the start is that of the first item in a list inside the record. That list is then the true
 * one, however short it is today. In XML every child is in a list, so there the title must be in it too,
 * or the start lie deep inside.
 */
function readsFirstOnly({ start, title }: Fields, isXml: boolean): boolean {
  if (start.path === 'key') return false;
  const listAt = start.path.findIndex((key) => key === 0);
  if (listAt === -1 || listAt === start.path.length - 1) return false;
  return !isXml || start.path[0] === title.path[0] || start.path.length > DEEPEST_XML_START;
}

function whyEmpty(content: Content, candidates: Candidate[]): string {
  if (content.format === 'json' && content.json === undefined) return 'The JSON is cut off or malformed.';
  const lacksDay = candidates.some(
    ({ reading }) => reading.slots.length > 0 && reading.programmes.length === 0,
  );
  return lacksDay
    ? 'The programmes have times but no date; give the date that the page is for.'
    : 'The data has no list of programmes with start times and titles.';
}

/** Finds a guide in a JSON, XML or XMLTV page, or in the data that an HTML page embeds. */
export function learnFeedGuide(content: Content, hints?: Hints): Learned<Programme, FeedGuideRecipe> {
  if (isXmltv(content)) return readXmltvPage(content);
  const pointers = resolvePointers(content, hints);
  if (!pointers) return { status: 'empty', reason: 'The page has nothing where the hint points.' };

  const candidates = sourcesIn(content).flatMap((source) => candidatesIn(content, source, pointers));
  const bestAbove = (least: typeof LEAST): Candidate | undefined =>
    bestAmong(
      candidates.filter(
        ({ confidence, reading }) =>
          confidence >= least.confidence && reading.programmes.length >= least.programmes,
      ),
    );
  const believable = bestAbove(content.format === 'html' && !pointers.has('title') ? LEAST_IN_HTML : LEAST);
  const best = believable ?? (saysGuide(content) ? bestAbove(LEAST_IN_GUIDE) : undefined);
  if (!best) return { status: 'empty', reason: whyEmpty(content, candidates) };

  const { layout, reading, confidence } = best;
  const recipe = {
    kind: 'guide',
    layout: 'feed',
    format: 'data',
    ...layout,
    usual: reading.profile,
    confidence,
    otherTexts: otherTextsOf(reading, layout),
  } as const;
  const isTitleGuessed = !hasNamedTitle(layout) && !pointers.has('title') && recipe.otherTexts.length > 0;
  return {
    status: 'ok',
    ...findingsOf(content, reading, recipe, doubted(confidence, !believable || isTitleGuessed)),
  };
}
