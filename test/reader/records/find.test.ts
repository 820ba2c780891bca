import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pageAmounts } from '../../../src/reader/page/amounts.ts';
import { joinPieces } from '../../../src/reader/page/text.ts';
import { followLocator, makeLocator } from '../../../src/reader/recipe/record-locator.ts';
import { findRepeats } from '../../../src/reader/records/find.ts';
import { buildPageRecords } from '../../../src/reader/records/records.ts';
import { open } from '../page/open.ts';

const hasAmount = (pieces) => pieces.some(({ text }) => text.includes('$'));
const repeatsIn = (content) => findRepeats(pageAmounts(content).map(({ node }) => node));

const wrapper = fc.record({
  tag: fc.constantFrom('div', 'section', 'article'),
  name: fc.constantFrom('', 'box', 'row', 'css-1x9k2q'),
});
const wrap = (wrappers, inner) =>
  wrappers.reduce((text, { tag, name }) => `<${tag} class="${name}">${text}</${tag}>`, inner);

/** Items in rows of some size, inside any wrappers, beside a box that has amounts too. */
const layouts = fc.record({
  around: fc.array(wrapper, { maxLength: 3 }),
  row: fc.array(wrapper, { maxLength: 2 }),
  inside: fc.array(wrapper, { maxLength: 2 }),
  count: fc.integer({ min: 2, max: 12 }),
  perRow: fc.integer({ min: 1, max: 5 }),
});

function render({ around, row, inside, count, perRow }) {
  const items = Array.from(
    { length: count },
    (_, at) => `<li data-item>Pan ${wrap(inside, `$${at + 10}.50`)}</li>`,
  );
  const rows = Object.values(Object.groupBy(items, (_, at) => Math.floor(at / perRow)));
  const list = rows.map((some) => wrap(row, `<ul>${some.join('')}</ul>`)).join('');
  return `<aside><ul><li>Under $5<li>Under $9</ul></aside><main>${wrap(around, list)}</main>`;
}

test('the items of any layout are one of the repeats, and their locator finds them on a longer page', async () => {
  const isItem = (node) => node.attribute('data-item') !== undefined;
  const check = (layout) => {
    const repeats = repeatsIn(open(render(layout)));
    for (const nodes of repeats) {
      expect(nodes.every((node, at) => at === 0 || node.index >= nodes[at - 1].end)).toBe(true);
    }
    const items = repeats.find((nodes) => nodes.length === layout.count && nodes.every(isItem));
    const locator = makeLocator(items, (node) => hasAmount(node.pieces));
    const count = layout.count > layout.perRow ? layout.count + 7 : layout.perRow;
    const found = followLocator(open(render({ ...layout, count })).tree, locator);
    expect(found.map(isItem)).toEqual(Array.from({ length: count }, () => true));
  };
  await fc.assert(fc.property(layouts, check), { seed: 12, numRuns: 200 });
});

test('records repeat in data as they do in markup', () => {
  const content = open('{"data":{"items":[{"name":"Mug","price":4.5},{"name":"Jug","price":12}]}}');
  const [nodes] = repeatsIn(content);
  expect(nodes.map(({ value }) => value.name)).toEqual(['Mug', 'Jug']);
  expect(makeLocator(nodes, () => false).items).toEqual(['data', 'items', '*']);
});

test.each([
  ['before', 'dd', '<dl><dt>Mug<dd>$4<dt>Jug<dd>$9</dl>', ['Mug $4', 'Jug $9']],
  ['after', 'dt', '<dl><dt>$4<dd>Mug<dt>$9<dd>Jug</dl>', ['$4 Mug', '$9 Jug']],
  ['line', 'p', '<p>Cups<br>Mug $4<br>Jug $9', ['Mug $4', 'Jug $9']],
  ['lines before', 'p', '<p>Cups<br>Mug<br>$4<br>Jug<br>$9', ['Mug $4', 'Jug $9']],
  ['above', 'td', '<table><tr><td>Mug<td>Jug<tr><td>$4<td>$9</table>', ['$4 Mug', '$9 Jug']],
])('a record of the extent “%s” takes in what belongs to it', (extent, tag, text, expected) => {
  const records = buildPageRecords(open(text).tree.byTag(tag), extent, hasAmount);
  expect(records.map(({ pieces }) => joinPieces(pieces))).toEqual(expected);
});
