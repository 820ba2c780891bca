import { expect, test } from 'vitest';
import { areUnrelated, isSisterModel } from '../../src/reader/sister-models.ts';

const bothWays = (one: string, other: string) => [
  isSisterModel({ name: one }, { name: other }),
  isSisterModel({ name: other }, { name: one }),
];

test.each([
  ['Corvid NAS Drive 12TB', 'Corvid NAS Drive 16TB'],
  ['Corvid 12TB', 'Festplatte 16 TB, 7200 rpm'],
  ['Disque Corvid 12 To', 'Disque Corvid 16 To'],
  ['Ibis Memory 16GB', 'Ibis Memory 2x16GB'],
  ['Wren Laptop 16GB 512GB', 'Wren Laptop 32GB 512GB'],
  ['Orla Olive Oil 500 ml', 'Orla Olive Oil 0,75 l'],
  ['Цемент М500, 50 кг', 'Цемент М500, 25 кг'],
  ['Halcyon RX 4070 Graphics Card', 'Halcyon RX 5070 Graphics Card'],
  ['Corvid NAS Drive 4TB', 'Heron NAS Drive 4TB'],
  ['Orla 01 Low WB02', 'Orla 01 Low WB01'],
  ['Wren Phone 14', 'Wren Phone 15'],
  ['Ibis Core 7600 Processor', 'Ibis Core 7600X Processor'],
  ['Corvid CV120EFBX', 'Corvid CV120EFAX'],
  ['Marlow B650 Board', 'Marlow X650 Board'],
  ['Marlow RM750 Power Supply', 'Marlow RM850 Power Supply'],
  ['Heron 990 Evo 2TB', 'Heron 990 Evo Plus 2TB'],
  ['Orla Kettle, Black', 'Orla Kettle, White'],
  ["Orla Men's Shirt S", "Orla Men's Shirt M"],
  ['Ibis Fan, pack of 2', 'Ibis Fan, pack of 5'],
  ['Wild Estuaries (Hardcover)', 'Wild Estuaries (Paperback)'],
])('%s is not %s', (one, other) => {
  expect(bothWays(one, other)).toEqual([true, true]);
});

test.each([
  ['Corvid NAS Drive 12TB', 'CORVID 12 TB NAS Hard Drive, 256MB cache'],
  ['Corvid NAS Drive 12TB 7200rpm', 'Corvid NAS Drive 12TB 3.5 inch'],
  ['Corvid NAS Drive 12TB', 'Corvid NAS Drive'],
  ['CS Portable Drive 1TB', 'Corvid Storage Portable Drive 1TB'],
  ['Heron SSD 1TB', 'Heron SSD 1,000 GB'],
  ['Ibis Memory 32GB', 'Ibis Memory 2 x 16GB'],
  ['Orla Olive Oil 1.5L', 'Orla Olive Oil 1500 ml'],
  ['Corvid CV-8000', 'Corvid CV8000'],
  ['Ibis Core 7600X', 'Ibis Core 7600 X'],
  ['Halcyon HX780 Card', 'Halcyon HX780 Card (HX780G)'],
  ['Racing bike £200 ONO', 'Racing bike £180 ONO'],
  ['Ibis Fan - save 10%', 'Ibis Fan - save 25%'],
  ['Ibis Fan (3 left)', 'Ibis Fan (2 left)'],
  ['Ibis Fan, 2 year warranty', 'Ibis Fan, 3 year warranty'],
  ['Orla Kettle, Gray', 'Super deal: Orla Kettle, Grey'],
  ['Heron 990 NVMe drive with heatsink', 'Heron 990 NVMe drive with…'],
])('%s is %s, reworded', (one, other) => {
  expect([...bothWays(one, other), areUnrelated(one, other)]).toEqual([false, false, false]);
});

test('barcodes decide, but for a size', () => {
  const [gtin, other] = ['036000291452', '4006381333931'];
  expect(isSisterModel({ name: 'Heron 990', gtin }, { name: 'Heron 990 Pro', gtin: `0${gtin}` })).toBe(false);
  expect(isSisterModel({ name: 'Heron 1TB', gtin }, { name: 'Heron 2TB', gtin })).toBe(true);
  expect(isSisterModel({ name: 'Heron Drive', gtin }, { name: 'Heron Disk', gtin: other })).toBe(true);
});
