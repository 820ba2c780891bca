import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { locateAmount, pageAmounts } from '../../../src/reader/page/amounts.ts';
import { joinPieces, shownPieces, splitLines } from '../../../src/reader/page/text.ts';
import { open } from './open.ts';

const linesOf = (text) => splitLines(shownPieces(open(text).tree.root)).map(joinPieces);
const nodeOf = (text, words = 'here') => open(text).tree.pieces.find((piece) => piece.text === words).node;

describe('text', () => {
  test.each([
    ['<p>One <b>tw</b>o<br>three</p><div>four</div>', ['One two', 'three', 'four']],
    ['<pre>one\n  two</pre>', ['one', 'two']],
    ['<p>one\n  two<script>three</script><input type=submit value=four>', ['one two four']],
    ['<table><tr><td>one<td>two</table>', ['one', 'two']],
    ['<p>one <span hidden>two</span> three', ['one three']],
  ])('%s reads as %j', (text, lines) => {
    expect(linesOf(text)).toEqual(lines);
  });

  test('in data loses its markup, and a second escaping', () => {
    expect(open(JSON.stringify(['<b>Fish</b> &amp; Canci\\u00f3n'])).tree.pieces[0].text).toBe(
      'Fish & Canción',
    );
  });

  test('is the same in every format', () => {
    const valuesOf = (text, type) => open(text, type).tree.pieces.map((each) => each.text);
    const expected = ['Mug', '4.5', 'Jug', '12'];
    expect(valuesOf('[{"name":"Mug","price":4.5},{"name":"Jug","price":12}]')).toEqual(expected);
    expect(valuesOf('name,price\nMug,4.5\nJug,12', 'text/csv')).toEqual(expected);
    const item = (name, price) => `<item><name>${name}</name><price>${price}</price></item>`;
    expect(valuesOf(`<?xml version="1.0"?><all>${item('Mug', 4.5)}${item('Jug', 12)}</all>`)).toEqual(
      expected,
    );
  });

  test('of a node is the same whether or not the whole page was read first', async () => {
    const token = fc.constantFrom(...'<p>,</p>,<b>,</b>,<div>,</div>,<br>,<pre>,<td>,a,b c, ,\n'.split(','));
    const check = (tokens) => {
      const textsOf = (tree) => tree.byTag('div').map(({ pieces }) => pieces.map(({ text }) => text));
      const [lazy, whole] = [0, 1].map(() => open(`<body>${tokens.join('')}`).tree);
      expect(whole.pieces.every(({ text }) => text === text.trim() && text !== '')).toBe(true);
      expect(textsOf(lazy)).toEqual(textsOf(whole));
    };
    await fc.assert(fc.property(fc.array(token, { maxLength: 40, size: 'max' }), check), { seed: 12 });
  });
});

describe('looks', () => {
  test.each([
    ['<div class="d-none"><p>here', true],
    ['<div class="d-none d-md-block"><p>here', false],
    ['<div style="color:red; display: none"><p>here', true],
    ['<div style="--grid-display: none"><p>here', false],
    ['<style>#a{display:none}</style><div id=a><p>here', true],
    ['<style>@media print{.a{display:none}}</style><div class=a><p>here', false],
    ['<body hidden><p>here', false],
  ])('%s is hidden: %s', (text, isHidden) => {
    expect(nodeOf(text).hiddenBy !== undefined).toBe(isHidden);
  });

  test.each([
    ['<p><del><b>here', true],
    ['<p><span style="text-decoration:line-through">here', true],
    ['<p><span data-a-strike="true">here', true],
    ['<p><span data-a-strike="false">here', false],
    ['<style>.a,.b{text-decoration:line-through}</style><p><span class=b>here', true],
    ['<p><a href="/strike-anywhere-matches">here', false],
  ])('%s is struck through: %s', (text, isStruck) => {
    expect(nodeOf(text).isStruck).toBe(isStruck);
  });

  test.each([
    ['<nav><p>here', 'navigation'],
    ['<section><h2>You may also like</h2><p>here', 'related'],
    ['<div class="sidebar"><h1>Kettle</h1><p>here', undefined],
    ['<article><footer>here', undefined],
  ])('%s stands in the region %s', (text, kind) => {
    expect(nodeOf(text).region?.kind).toBe(kind);
  });
});

describe('amounts', () => {
  test.each([
    ['<p><span>$</span><span>12</span><sup>99</sup>', ['12.99']],
    ['<p><b>1.299,</b><small>50</small> €', ['1299.50']],
    ['<p>12,50 – 15,00 €', ['12.50', '15.00']],
    ['<p>It sold for $4 billion in 2019, and weighs 1.25 kg', []],
    ['<p class=price>129<p class=code>130', ['129.00']],
  ])('%s holds %j', (text, amounts) => {
    expect(pageAmounts(open(text)).map(({ amount }) => amount)).toEqual(amounts);
  });

  test.each(['Prices are in CAD', 'All amounts shown in Canadian dollars'])('follow “%s”', (words) => {
    expect(pageAmounts(open(`<p>$12.00<p>${words}`))[0].currency).toBe('CAD');
  });

  test('are placed in the source, through character references', () => {
    const text = '<p>Fish &amp; chips: &pound;4.50 today';
    const { start, end } = locateAmount(pageAmounts(open(text))[0]);
    expect(text.slice(start, end)).toBe('&pound;4.50');
  });
});
