import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dataBlocks } from '../../../../src/reader/page/data/embedded.ts';
import { jsonLdBlocks, schemaTypes } from '../../../../src/reader/page/data/json-ld.ts';
import { parseLiteral } from '../../../../src/reader/page/data/literal.ts';
import { open } from './open.ts';

const valuesIn = (html) => dataBlocks(open(html)).map(({ name, value }) => [name, value]);

describe('JSON-LD', () => {
  test.each([
    ['//<![CDATA[\n{"name":"Pan"}\n//]]>', { name: 'Pan' }],
    ['<!-- {"name":"Pan"}; -->', { name: 'Pan' }],
    ['{"name":"Big\npan"}', { name: 'Big pan' }],
    ['{"name":"Pan",}', { name: 'Pan' }],
    ['{"name":"Pan"\n"price":"9.50"}', { name: 'Pan', price: '9.50' }],
    ['{"name":"The "Big" pan","price":9}', { name: 'The "Big" pan', price: 9 }],
    ['{&quot;name&quot;:&quot;Pan&quot;}', { name: 'Pan' }],
    ['{"name":"Pan"}{"name":"Pot"}', [{ name: 'Pan' }, { name: 'Pot' }]],
    ['', undefined],
  ])('reads %j', (text, value) => {
    const { document } = open(`<script type="application/ld+json">${text}</script>`);
    expect(jsonLdBlocks(document).map((block) => block.value)).toEqual([value]);
  });

  test('types lose their prefix', () => {
    expect(schemaTypes({ '@type': ['https://schema.org/Product', 'schema:Car'] })).toEqual([
      'product',
      'car',
    ]);
  });
});

describe('app state', () => {
  test.each([
    ['<script type="application/json" id="state">{"a":1}</script>', 'state'],
    ['<script type="application/json" id="state">{&q;a&q;:1}</script>', 'state'],
    ['<script type="application/json" id="state">[["Reactive",1],{"a":2},1,"x"]</script>', 'state'],
    ['<script>window.state = {"a":1}; go();</script>', 'state'],
    [`<script>window['state'] = {a: 1 /* } */};</script>`, 'state'],
    [`<script>var state = JSON.parse('{\\u0022a\\u0022:1}')</script>`, 'state'],
    ['<script>state = JSON.parse(decodeURIComponent("%7B%22a%22%3A1%7D"))</script>', 'state'],
    ['<script>layer.push({"a":1})</script>', 'layer.push'],
    ['<script>x=(function(p,q){return {a:q}}("z",1));</script>', ''],
    ['<div data-state="{&quot;a&quot;:1}">x</div>', 'data-state'],
    [`<div data-state='{"a":1}'>x</div>`, 'data-state'],
  ])('finds %s', (html, name) => {
    expect(valuesIn(html)).toEqual([[name, { a: 1 }]]);
  });

  test('finds data inside the functions of another literal', () => {
    const html = '<script>start({ready: function () { var state = {"a":1}; }})</script>';
    expect(valuesIn(html)).toContainEqual(['state', { a: 1 }]);
  });

  test('joins streamed pieces, and steps over text rows by their length in bytes', () => {
    const pieces = ['1:I[7]\n2:T4,é\n{3:{"a"', ':1}\n'];
    const html = pieces.map((piece) => `<script>self.__next_f.push(${JSON.stringify([1, piece])})</script>`);
    expect(valuesIn(html.join(''))).toEqual([['', [{ a: 1 }]]]);
  });

  test('gives offsets, and only the blocks that pass the test', () => {
    const content = open('<p>é<script>a = {"size":1}; b = {"price":2}</script>');
    const blocks = dataBlocks(content, (text) => text.includes('price'));
    expect(blocks.map(({ start, end }) => content.text.slice(start, end))).toEqual(['{"price":2}']);
  });

  test('flattened state that refers to itself stays finite', () => {
    const html = '<script type="application/json">[{"a":1},{"self":1,"name":2},"Pan"]</script>';
    expect(valuesIn(html)).toEqual([['', { a: { self: null, name: 'Pan' } }]]);
  });
});

describe('literals', () => {
  test('code reads as null, never as part of its value', () => {
    const text = `{a: 12 * rate, b: f(1, [2]), c() { return ','; }, ...rest, d: !0, e: 'x' + y, f: -1.5e3}`;
    expect(parseLiteral(text)).toEqual({ a: null, b: null, d: true, e: null, f: -1500 });
  });

  test('a __proto__ key sets no prototype', () => {
    expect(Object.getPrototypeOf(parseLiteral('{__proto__: {price: 1}}'))).toBe(Object.prototype);
  });

  test('deep nesting does not overflow the stack', () => {
    expect(parseLiteral(`${'['.repeat(50_000)}x${']'.repeat(50_000)}`)).toHaveLength(1);
  });

  test('agrees with JSON.parse, and refuses every cut-off form', async () => {
    const property = fc.property(fc.json(), fc.nat(), (json, cut) => {
      fc.pre(!json.includes('__proto__'));
      const text = `{value: ${json}}`;
      expect(parseLiteral(text)).toEqual({ value: JSON.parse(json) });
      expect(parseLiteral(text.slice(0, 1 + (cut % (text.length - 1))))).toBeUndefined();
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('ends on any text', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'{}[](),:"\'\\/* a1\n'.split('')), maxLength: 30 });
    await fc.assert(
      fc.property(text, (rest) => {
        expect(() => parseLiteral(`[${rest}`)).not.toThrow();
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});
