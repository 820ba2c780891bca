import { counted, quoted } from '../../text/phrases.ts';
import { tidy } from '../../text/tidy.ts';
import type { Content } from '../page/content.ts';
import { schemaTypes } from '../page/data/json-ld.ts';
import { isObject } from '../page/data/json.ts';
import { openContent } from '../page/open.ts';
import type { Page } from '../page/page.ts';
import { embeddedTrees } from '../page/trees.ts';
import { faultOfPage, needsScripts, whyUnreadable } from '../page/unreadable.ts';
import { bestOf } from '../statistics.ts';
import { findGrids, shareOfHeaders } from '../table/grids.ts';
import { describeColumnChange } from '../table/headers.ts';
import { findMainTable } from '../table/main-table.ts';
import { findWall } from '../walls/index.ts';
import { compareSlots, isNotableChange } from './slots.ts';

/** Each sort of change gets this many sentences, so that none crowds out the others. */
const MOST_OF_A_SORT = 6;
const MOST_NAMED = 5;

function list(names: Iterable<string>): string {
  return [...names].slice(0, MOST_NAMED).map(quoted).join(', ');
}

function compareHeadings(...pages: Content[]): string[] {
  return Object.entries({ title: 'title', h1: 'main heading' }).flatMap(([tag, name]) => {
    const [had = '', has = ''] = pages.map(({ document }) =>
      tidy(document.nthTag(tag, 0)?.textContent ?? ''),
    );
    const isSame = had.replace(/[\d.,]+/g, '') === has.replace(/[\d.,]+/g, '');
    return isSame
      ? []
      : `The ${name} was ${had ? quoted(had) : 'missing'} and is now ${has ? quoted(has) : 'gone'}.`;
  });
}

/** What a page declares for machines, by the vocabulary that it is written in. */
function readDeclarations(content: Content): Record<string, Set<string>> {
  const { document } = content;
  const linked = embeddedTrees(content, () => true, 'json-ld').flatMap(({ nodes }) => nodes);
  return {
    'JSON-LD': new Set(linked.flatMap(({ value }) => (isObject(value) ? schemaTypes(value) : []))),
    microdata: new Set(document.select('[itemprop]').map((element) => element.attribute('itemprop')!)),
    'OpenGraph data': new Set(document.meta.keys().filter((name) => /^(?:og|product):/.test(name))),
  };
}

function compareDeclarations(before: Content, after: Content): string[] {
  const now = readDeclarations(after);
  return Object.entries(readDeclarations(before)).flatMap(([vocabulary, had]) =>
    Object.entries({ 'no longer': had.difference(now[vocabulary]!), now: now[vocabulary]!.difference(had) })
      .filter(([, names]) => names.size > 0)
      .map(([when, names]) => `The page's ${vocabulary} ${when} gives ${list(names)}.`),
  );
}

function compareMainTables(before: Content, after: Content): string[] {
  const old = findMainTable(before);
  if (!old || old.dataRows[0] === 0) return [];
  const now = bestOf(findGrids(after), (grid) => shareOfHeaders(grid, old.headers), 0);
  if (!now) return [`The table with the columns ${list(old.headers)} is gone.`];
  const positions = new Map(now.headers.map((header, position) => [header, position]));
  const added = new Set(now.headers).difference(new Set(old.headers));
  const changes = old.headers.flatMap((header, from) => {
    const position = positions.get(header) ?? (added.delete(now.headers[from]!) ? from : undefined);
    if (position === undefined) return `The ${quoted(header)} column is gone.`;
    return (
      describeColumnChange({ header, position: from }, { header: now.headers[position]!, position }) ?? []
    );
  });
  const [had, has] = [old.dataRows.length, now.dataRows.length];
  return [
    ...[...added].map((header) => `There is a new column, ${quoted(header)}.`),
    ...changes,
    ...(isNotableChange(had, has) ? [`The table had ${counted(had, 'row')} and now has ${has}.`] : []),
  ];
}

/** Why a snapshot is not the page at all, if so. */
function findAbsence(content: Content): string | undefined {
  const wall = findWall(content);
  return whyUnreadable(content) ?? (wall?.isCertain ? wall.reason : undefined);
}

/** The changes, by sort. */
function compare(before: Content, after: Content): string[][] {
  const [wasAbsent, isAbsent] = [findAbsence(before), findAbsence(after)];
  if (isAbsent) return isAbsent === wasAbsent ? [] : [[isAbsent]];
  if (wasAbsent) return [['The page is back; the earlier snapshot had none to compare it with.']];
  if (before.format !== after.format)
    return [[`The page was ${before.format.toUpperCase()} and is now ${after.format.toUpperCase()}.`]];
  if (after.format === 'csv') return [compareMainTables(before, after)];
  if (after.format !== 'html') return compareSlots(before.tree, after.tree);
  if (needsScripts(after) && !needsScripts(before))
    return [['The page is now empty until its JavaScript has run.']];
  const landmarks = [compareHeadings, compareDeclarations, compareMainTables].map((each) =>
    each(before, after),
  );
  return [...landmarks, ...compareSlots(before.tree, after.tree)];
}

function shorten(changes: string[]): string[] {
  if (changes.length <= MOST_OF_A_SORT) return changes;
  const shown = changes.slice(0, MOST_OF_A_SORT - 1);
  return [...shown, `…and ${counted(changes.length - shown.length, 'more change')} of that sort.`];
}

/** How the structure of a page changed between two snapshots, a sentence for each change. New values are no change. */
export function diffStructure(before: Page, after: Page): string[] {
  try {
    return compare(openContent(before), openContent(after)).flatMap(shorten);
  } catch (error) {
    return [faultOfPage(error)];
  }
}
