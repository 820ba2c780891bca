import { expect, test } from 'vitest';
import { stableName } from '../../../src/reader/page/naming.ts';
import { elementPathOf, findByPath } from '../../../src/reader/recipe/element-path.ts';
import { parse } from '../../../src/markup/index.ts';

const target = (html) => parse(html).selectFirst('b');

test.each([
  ['product-price', 'product-price'],
  ['col-md-4', 'col-md-4'],
  ['Card_price__3xK9a', 'Card_price'],
  ['css-1x2y3z', undefined],
  ['kXbQzf', undefined],
  ['post-48213', undefined],
  ['is-active', undefined],
])('what lasts of the class %s', (name, expected) => {
  expect(stableName(name)).toBe(expected);
});

test('a path outlasts wrappers and generated classes, and tells likes apart', () => {
  const path = elementPathOf(target('<main><div class="buy css-1a2b3"><b class="price">1</b></div></main>'));
  const later = parse(
    '<aside><b class="price">2</b></aside><main><div><div class="buy css-9z8y7"><div><b class="price">3</b></main>',
  );
  expect(findByPath(later, path).map(({ element }) => element.textContent)).toEqual(['3']);
});
