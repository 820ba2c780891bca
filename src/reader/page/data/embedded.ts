import type { Document, Element } from '../../../markup/index.ts';
import type { Content } from '../content.ts';
import { memoize } from '../memoize.ts';
import { spanOf } from '../tree.ts';
import { type BlockSource, type DataBlock, lazyBlock, scriptBodyOf, scriptTypeOf } from './block.ts';
import { blocksInCode } from './code.ts';
import { isFlattened, unflatten } from './flattened.ts';
import { type Json, parseStrictly } from './json.ts';
import { parseJsonLd } from './json-ld.ts';
import { parseLiteral } from './literal.ts';
import { isStreamPiece, streamBlocks } from './stream.ts';

/** A cheap test of unparsed text. Quotes there may be escaped, so look for bare words or digits. */
export type BlockFilter = (text: string) => boolean;

const JSON_ATTRIBUTE = /=(?:"\[?\{\s*(?:&quot;|&#0?34;|&#x22;|')|'\[?\{\s*(?:"|&quot;))/g;

/**
 * The data in a page, JSON-LD apart, whose text passes the test: the body of a JSON or XML page;
 * the app state in an HTML page's scripts and attributes. Nothing is ever run. With `source`, only
 * blocks of that sort are looked for.
 */
export function dataBlocks(
  content: Content,
  mentions: BlockFilter = () => true,
  source?: string,
): DataBlock[] {
  if (content.format === 'json' || content.format === 'xml') {
    const { text } = content;
    const body = { source: 'body', name: '', start: 0, end: text.length, element: undefined, text } as const;
    return mentions(text) ? [lazyBlock(body, () => content.json)] : [];
  }

  const { document } = content;
  const isWanted = (sort: BlockSource): boolean => sort === (source ?? sort);
  const inScripts = document
    .byTag('script')
    .filter((script) => isWanted(isCode(script) ? 'code' : 'json-script'))
    .filter((script) => !isStreamPiece(script) && mentions(scriptBodyOf(script).text))
    .flatMap(blocksInScript);
  const blocks = [
    ...inScripts,
    ...(isWanted('stream') ? blocksInStream(document) : []),
    ...(isWanted('attribute') ? blocksInAttributes(document) : []),
  ];
  return blocks.filter((block) => block.source === 'json-script' || mentions(block.text));
}

function isCode(script: Element): boolean {
  return /^$|script|module/.test(scriptTypeOf(script));
}

const blocksInScript = memoize((element: Element): DataBlock[] => {
  const type = scriptTypeOf(element);
  if (type.includes('ld+json')) return [];
  const body = scriptBodyOf(element);
  if (isCode(element)) return blocksInCode(element);
  if (!type.includes('json') && !/^\s*[[{]\s*["[{]/.test(body.text)) return [];
  const name = element.attribute('id') ?? '';
  return [lazyBlock({ source: 'json-script', name, element, ...body }, parseJsonScript)];
});

function parseJsonScript(text: string): Json | undefined {
  // Angular's transfer state had escapes of its own.
  const escapes: Record<string, string> = { q: '"', s: "'", l: '<', g: '>', a: '&' };
  const plain = text.startsWith('{&q;')
    ? text.replaceAll(/&([qslga]);/g, (_, letter: string) => escapes[letter] ?? '')
    : text;
  const value = parseStrictly(plain) ?? parseJsonLd(plain);
  return isFlattened(value) ? unflatten(value, text.length) : value;
}

const blocksInStream = memoize((document: Document) => streamBlocks(document.byTag('script')));

const blocksInAttributes = memoize((document: Document): DataBlock[] => {
  const owners = new Set<Element>();
  for (const { index } of document.source.matchAll(JSON_ATTRIBUTE)) {
    const node = document.nodeAtOffset(index);
    if (node?.type === 'element') owners.add(node);
  }
  return [...owners].flatMap((element) =>
    element.attributes
      .filter(({ value }) => /^\[?\{\s*["']/.test(value))
      .map(({ name, value: text }) =>
        lazyBlock({ source: 'attribute', name, element, text, ...spanOf(element) }, parseLiteral),
      ),
  );
});
