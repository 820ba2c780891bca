import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parse, parseStream, XmlReader } from '../../src/markup/index.ts';
import { TreeDraft } from '../../src/markup/tree/draft.ts';
import { tagSoup, xmlSoup } from './soup.ts';
import { dumpParse5Tree, dumpTree } from './tree-dump.ts';

const check = (numRuns, ...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 3, numRuns });
const cuts = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 });

function split(whole, sizes) {
  const chunks = [];
  for (let start = 0; start < whole.length; start += chunks.at(-1).length) {
    chunks.push(whole.slice(start, start + sizes[chunks.length % sizes.length]));
  }
  return chunks;
}

/** With neighbouring text events joined. */
function eventsOf(chunks) {
  const reader = new XmlReader();
  const events = [];
  for (const event of [...chunks.flatMap((chunk) => reader.write(chunk)), ...reader.end()]) {
    if (event.type === 'text' && events.at(-1)?.type === 'text') events.at(-1).text += event.text;
    else events.push(event);
  }
  return events;
}

test('any string parses, into nodes that lie within the source', () =>
  check(
    500,
    fc.oneof(fc.string({ unit: 'binary' }), tagSoup, xmlSoup),
    fc.constantFrom({}, { xml: true }, { fragment: true }),
    async (source, options) => {
      const document = parse(source, options);
      for (const node of document.findAll({})) {
        expect(node.parent.children).toContain(node);
        expect(node.startOffset <= node.endOffset && node.endOffset <= source.length).toBe(true);
      }
      expect(() => [
        document.toText(),
        document.toOutline(),
        document.warnings,
        document.forms,
      ]).not.toThrow();
    },
  ));

test("the tree of tag soup equals parse5's", () =>
  check(3000, tagSoup, async (source) => {
    expect(dumpTree(parse(source))).toBe(dumpParse5Tree(source));
  }));

const HALF_TOKENS =
  `<script> </script <!-- --> <title> </title> <textarea> <plaintext> <pre> <table> <svg> <![CDATA[ ]]>
  </> </ < > <b <p> &#0 10; \r \n " x`.split(/ +/);
const halfTokens = fc
  .array(fc.constantFrom(...HALF_TOKENS), { size: 'medium' })
  .map((parts) => parts.join(''));

test('the tree does not depend on where a stream is split', () =>
  check(
    4000,
    fc.oneof(tagSoup, xmlSoup, halfTokens),
    fc.constantFrom({}, {}, { xml: true }, { fragment: true }, { fragment: 'title' }, { fragment: 'svg g' }),
    cuts,
    async (source, options, sizes) => {
      const placesOf = (document) => document.findAll({}).map((node) => [node.startOffset, node.endOffset]);
      const [streamed, whole] = [await parseStream(split(source, sizes), options), parse(source, options)];
      expect([dumpTree(streamed), placesOf(streamed)]).toEqual([dumpTree(whole), placesOf(whole)]);
    },
  ));

test.each([
  ['UTF-8', '', 'utf8'],
  ['a declared encoding', '<meta charset=latin1>', 'latin1'],
  ['an encoding that shows only late', '', 'latin1'],
])('a stream of bytes in %s is parsed as it arrives', async (_, head, encoding) => {
  const bytes = Buffer.from(
    `${head}${'<p>Plain text'.repeat(30_000)}<p>Café crème brûlée, déjà prêt`,
    encoding,
  );
  const created = vi.spyOn(TreeDraft.prototype, 'create');
  onTestFinished(() => created.mockRestore());
  let builtBeforeEnd = 0;
  function* chunks() {
    yield* split(bytes, [4097]);
    builtBeforeEnd = created.mock.calls.length;
  }
  const document = await parseStream(chunks());
  expect(document.body.lastChild.textContent).toBe('Café crème brûlée, déjà prêt');
  expect(builtBeforeEnd / document.nodeCount).toBeGreaterThan(0.75);
});

test('XML events do not depend on where the input is split', () =>
  check(500, xmlSoup, cuts, async (source, sizes) => {
    expect(eventsOf(split(source, sizes))).toEqual(eventsOf([source]));
    const padded = `<!--${' '.repeat(1100)}-->${source}`;
    expect(eventsOf(split(Buffer.from(padded), sizes))).toEqual(eventsOf([padded]));
  }));

test('long XML text is the same however it is let go in pieces', () =>
  check(30, fc.integer({ min: 1000, max: 9000 }), async (size) => {
    const [, text] = eventsOf(split(`<a>${'&amp;\r\n😀&#233;'.repeat(2000)}</a>`, [size]));
    expect(text.text).toBe('&\n😀é'.repeat(2000));
  }));

test('XML events tell of the same elements and text as the tree', () =>
  check(500, xmlSoup, async (source) => {
    const document = parse(source, { xml: true });
    const events = Object.groupBy(eventsOf([source]), ({ type }) => type);
    expect((events.open ?? []).map(({ name }) => name)).toEqual(document.select('*').map(({ tag }) => tag));
    expect(events.close?.length).toBe(events.open?.length);
    expect((events.text ?? []).map(({ text }) => text).join('')).toBe(document.textContent);
  }));
