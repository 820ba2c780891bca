import { expect, it } from 'vitest';
import { findIdentifiers } from '../../../src/reader/price/identifiers.ts';
import { gatherPageEvidence } from '../../../src/reader/price/evidence/evidence.ts';
import { open } from '../page/data/open.ts';

it.each([
  [
    '<table><tr><th>Manufacturer code<td>WF-20/B<tr><th>EAN<td>4006381333931</table>',
    { mpn: 'WF-20/B', gtin: '4006381333931' },
  ],
  ['<p>SKU: A55 MPN: WF-20 EAN: 4006381333931</p>', { mpn: 'WF-20', gtin: '4006381333931' }],
  ['<li><b>UPC</b><span>:</span> <i>036000291452</i></li>', { gtin: '036000291452' }],
  ['<p>ISBN-13: 978-0-306-40615-7</p>', { gtin: '9780306406157' }],
  ['<dl><dt>Herstellernummer<dd>90MB1A</dl>', { mpn: '90MB1A' }],
  ['<p>EAN: 4006381333932</p>', {}],
  ['<p>Order line 4006381333931</p>', {}],
  ['<p>MPN: does not apply</p><p>2027-01</p>', {}],
  ['<p>EAN: 4006381333931</p><p>EAN: 9780306406157</p>', {}],
  ['<div class="related"><p>EAN: 4006381333931</p></div>', {}],
  ['<p>Código de barras: 4 006381 333931</p>', { gtin: '4006381333931' }],
  ['<p>UPC: 036000291452</p><p>EAN: 0036000291452</p>', { gtin: '036000291452' }],
  ['<p>Ours #WR20 • MFR #WF20 OC-8GD</p>', { mpn: 'WF20 OC-8GD' }],
  ['<p>MPN: WF-20 SKU A55</p>', { mpn: 'WF-20' }],
  [`${'<p>Quiet.</p>'.repeat(600)}<p>EAN: 4006381333931</p>`, { gtin: '4006381333931' }],
  ['<p>EAN: 4006381333931</p><p hidden>EAN: 9780306406157</p>', { gtin: '4006381333931' }],
  ['<p>UPC: 036000291452 4006381333931</p>', {}],
  ['<p>Replaces MPN: WF-19</p><p>Outer carton EAN: 4006381333931</p>', {}],
  ['<table><tr><th>Size<th>MPN<tr><td>120mm<td>WF-12<tr><td>140mm<td>WF-14</table>', {}],
  ['<h2>You may also like</h2><div><div class="sidebar"><p>EAN: 4006381333931</p></div></div>', {}],
  ['<a href="/other-fan">Other fan, EAN: 4006381333931</a>', {}],
])('reads page %#', (page, identifiers) => {
  expect(
    findIdentifiers(gatherPageEvidence(open(`<!doctype html><h1>Wren Fan</h1><p>£9.99</p>${page}`))),
  ).toEqual(identifiers);
});
