import { describe, expect, test } from 'vitest';
import { enclosingFurniture } from '../../../src/extract/structure/furniture.ts';
import { namingOf } from '../../../src/extract/structure/naming.ts';
import { stableName } from '../../../src/reader/page/naming.ts';
import { findByPath, pathOf } from '../../../src/reader/recipe/element-path.ts';
import { repeatedRuns } from '../../../src/extract/structure/runs.ts';
import { isHidden, isStruck } from '../../../src/extract/structure/visibility.ts';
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

test('naming is spelled out', () => {
  expect(namingOf(target('<b class="productPrice--old" data-testid="was_price">'))).toBe(
    'product price old was price',
  );
});

test('a path outlasts wrappers and generated classes, and tells likes apart', () => {
  const path = pathOf(target('<main><div class="buy css-1a2b3"><b class="price">1</b></div></main>'));
  const later = parse(
    '<aside><b class="price">2</b></aside><main><div><div class="buy css-9z8y7"><div><b class="price">3</b></main>',
  );
  expect(findByPath(later, path).map(({ element }) => element.textContent)).toEqual(['3']);
});

describe('visibility', () => {
  test.each([
    ['<div hidden><b>', true],
    ['<div style="display: none"><b>', true],
    ['<div class="d-none d-md-block"><b>', false],
    ['<div class="overflow-hidden"><b>', false],
  ])('hidden: %s', (html, expected) => {
    expect(isHidden(target(html))).toBe(expected);
  });

  test.each([
    ['<del><b>', true],
    ['<b style="text-decoration: line-through">', true],
    ['<b data-strike="false">', false],
  ])('struck: %s', (html, expected) => {
    expect(isStruck(target(html))).toBe(expected);
  });
});

test.each([
  ['<nav><b>', 'navigation'],
  ['<div class="relatedProducts"><b>', 'related'],
  ['<section><h2>Ähnliche Artikel</h2><p><b>', 'related'],
  ['<div class="has-sidebar"><b>', undefined],
  ['<div class="slider"><h1>Kettle</h1><b>', undefined],
  ['<article><footer><b>', undefined],
])('furniture: %s', (html, expected) => {
  expect(enclosingFurniture(target(html))).toBe(expected);
});

test('a run gathers the cards of every row, and not those of a carousel', () => {
  const cards = (count) => '<p class="card"><i>Name</i><b>1</b></p>'.repeat(count);
  const document = parse(
    `<div>${cards(3)}</div><div>${cards(1)}</div><div class="carousel">${cards(2)}</div>`,
  );
  const runs = repeatedRuns(document.byTag('b')).filter(({ items }) => items[0].tag === 'p');
  expect(runs.map(({ items, furniture }) => [items.length, furniture])).toEqual([
    [4, undefined],
    [2, 'carousel'],
  ]);
});
