import type { Content } from '../page/content.ts';
import { isObject } from '../page/data/json.ts';
import { schemaTypes } from '../page/data/json-ld.ts';
import { embeddedTrees } from '../page/trees.ts';
import { quoted } from '../../text/phrases.ts';
import { tidy } from '../../text/tidy.ts';
import type { Document } from '../../markup/index.ts';

const MOST_TYPES_NAMED = 5;

function changeOf(what: string, before: string, after: string): string[] {
  const withoutFigures = (text: string): string => text.replace(/[\d.,]+/g, '');
  if (withoutFigures(before) === withoutFigures(after)) return [];
  if (after === '') return [`The ${what} ${quoted(before)} is gone.`];
  return [
    before === ''
      ? `There is a new ${what}, ${quoted(after)}.`
      : `The ${what} changed from ${quoted(before)} to ${quoted(after)}.`,
  ];
}

export function headingChanges(before: Document, after: Document): string[] {
  const heading = (document: Document): string => tidy(document.nthTag('h1', 0)?.toText() ?? '');
  return [
    ...changeOf('title', before.title, after.title),
    ...changeOf('main heading', heading(before), heading(after)),
  ];
}

/** What a page declares for machines, by the vocabulary that it is written in. */
function declarationsOf(content: Content): Map<string, Set<string>> {
  const { document } = content;
  const linked = embeddedTrees(content, () => true, 'json-ld').flatMap(({ nodes }) => nodes);
  const properties = document.select('[itemprop]').map((element) => element.attribute('itemprop') ?? '');
  return new Map([
    ['JSON-LD', new Set(linked.flatMap(({ value }) => (isObject(value) ? schemaTypes(value) : [])))],
    ['microdata', new Set(properties)],
    ['OpenGraph data', new Set([...document.meta.keys()].filter((name) => /^(?:og|product):/.test(name)))],
  ]);
}

export function structuredDataChanges(before: Content, after: Content): string[] {
  const now = declarationsOf(after);
  const listed = (names: string[]): string => names.slice(0, MOST_TYPES_NAMED).map(quoted).join(', ');
  return [...declarationsOf(before)].flatMap(([vocabulary, had]) => {
    const has = now.get(vocabulary)!;
    const [lost, gained] = [[...had.difference(has)], [...has.difference(had)]];
    return [
      ...(lost.length > 0 ? [`The page's ${vocabulary} no longer gives ${listed(lost)}.`] : []),
      ...(gained.length > 0 ? [`The page's ${vocabulary} now gives ${listed(gained)}.`] : []),
    ];
  });
}
