import { expect, test } from 'vitest';
import { learn, read } from '../../../src/index.ts';

const NAMES = ['Alder Kettle', 'Brack Toaster', 'Corrie Lamp', 'Dune Mug', 'Eider Duvet', 'Fell Boots'];

function pageOf(text) {
  return { body: new TextEncoder().encode(text), url: 'https://larkspur.example/c/home' };
}

function cards(names, titleOf = (name) => name) {
  const card = (name, position) =>
    `<li class="card"><a href="/p/${name.replace(' ', '-')}"><h3>${titleOf(name)}</h3></a><b>$${20 + position}.50</b>`;
  return `<ul class="grid">${names.map(card).join('')}</ul>`;
}

function mugs(...amounts) {
  const rows = ['Kettle,30.00', 'Toaster,25.00', ...amounts.map((amount) => `Mug,${amount}`)];
  return { ...pageOf(`Name,Price\n${rows.join('\n')}\n`), contentType: 'text/csv' };
}

function keyAt({ records }, amount) {
  return records.find((offer) => offer.amount === amount).key;
}

test('items that differ only in price keep their keys when the prices cross, or one goes', () => {
  const first = learn(mugs('5.00', '6.00'), 'list');
  const crossed = read(mugs('7.00', '6.00'), first.recipe);
  expect(keyAt(crossed, '6.00')).toBe(keyAt(first, '6.00'));
  expect(keyAt(crossed, '7.00')).toBe(keyAt(first, '5.00'));
  const alone = read(mugs('6.00'), crossed.recipe);
  expect(keyAt(read(mugs('6.00'), alone.recipe), '6.00')).toBe(keyAt(first, '6.00'));
});

test('a badge inside a title is no part of the name', () => {
  const badged = (name) => (name === 'Dune Mug' ? `<span>New Listing</span>${name}` : name);
  const { records } = learn(pageOf(cards(NAMES, badged)), 'list');
  expect(records.map(({ name }) => name)).toEqual(NAMES);
});

test('a longer run above the page’s heading is not its list', () => {
  const picks = NAMES.flatMap((name) => [`Old ${name}`, `Odd ${name}`]).slice(0, 10);
  const above = cards(picks).replaceAll('grid', 'picks').replaceAll('card', 'pick');
  const { records } = learn(pageOf(`<header>${above}</header><h1>Home</h1>${cards(NAMES)}`), 'list');
  expect(records.map(({ name }) => name)).toEqual(NAMES);
});
