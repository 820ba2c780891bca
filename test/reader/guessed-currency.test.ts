import { expect, test } from 'vitest';
import { learn, UNSURE } from '../../src/index.ts';
import { listPage } from '../support/pages.ts';

const PRODUCT =
  '<html lang="en-GB"><title>Orla Kettle</title><h1>Orla Kettle</h1><p class="price">£48.00</p><button>Add to basket</button>';

test.each([
  ['$', 'es', 'shop.com', false],
  ['$', 'fr', 'shop.com', false],
  ['$', 'zh', 'shop.com', false],
  ['kr ', 'en', 'shop.com', false],
  ['¥', 'en', 'shop.com', false],
  ['$', 'es', 'shop.cl', true],
  ['$', 'es-MX', 'shop.com', true],
  ['$', 'en', 'shop.com', true],
  ['£', 'en', 'shop.com', true],
  ['€', 'es', 'shop.com', true],
])('%s on a page in %s at %s is sure: %s', (mark, language, host, isSure) => {
  const sure = ([html, kind]: readonly [string, 'price' | 'list']) => {
    const body = Buffer.from(html.replace('en-GB', language).replaceAll('£', () => mark));
    return learn({ body, url: `https://${host}/x` }, kind).confidence! >= UNSURE;
  };
  expect([sure([listPage(), 'list']), sure([PRODUCT, 'price'])]).toEqual([isSure, isSure]);
});
