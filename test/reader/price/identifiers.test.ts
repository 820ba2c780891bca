import { expect, it } from 'vitest';
import { findIdentifiers } from '../../../src/reader/price/identifiers.ts';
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
  ['<h1>Fan</h1><div class="related"><p>EAN: 4006381333931</p></div>', {}],
])('reads %s', (page, identifiers) => {
  expect(findIdentifiers(open(`<!doctype html>${page}`).tree.pieces)).toEqual(identifiers);
});
