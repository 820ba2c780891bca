/** From its first day up to its last. Days count from the origin, so the past is negative. */
export type DayRange = readonly [from: number, to: number];

export interface SampleProduct {
  slug: string;
  name: string;
  brand: string;
  /** GS1 keeps the prefix 952 for examples. */
  gtin: string;
  mpn: string;
  description: string;
  /** The market's price in dollars on some days, in order; it runs straight between them. */
  curve: readonly (readonly [day: number, dollars: number])[];
}

export const PRODUCTS: readonly SampleProduct[] = [
  {
    slug: 'kestrel-nv3-2tb',
    name: 'Kestrel NV3 2TB NVMe SSD',
    brand: 'Kestrel',
    gtin: '9521000000018',
    mpn: 'KNV3-2000',
    description: 'An M.2 drive for PCIe 4.0, with a five-year warranty.',
    curve: [
      [-180, 205],
      [-100, 189],
      [-45, 178],
      [0, 132],
      [40, 121],
    ],
  },
  {
    slug: 'kestrel-nv3-1tb',
    name: 'Kestrel NV3 1TB NVMe SSD',
    brand: 'Kestrel',
    gtin: '9521000000025',
    mpn: 'KNV3-1000',
    description: 'The smaller M.2 drive for PCIe 4.0, with a five-year warranty.',
    curve: [
      [-180, 96],
      [-70, 84],
      [0, 82],
    ],
  },
  {
    slug: 'stonewell-vault-16tb',
    name: 'Stonewell Vault 16TB NAS Hard Drive',
    brand: 'Stonewell',
    gtin: '9521000000032',
    mpn: 'SV16000N',
    description: 'A helium-filled 3.5-inch drive, made to run day and night.',
    curve: [[0, 289]],
  },
  {
    slug: 'lumora-27q',
    name: 'Lumora 27Q 27-inch QHD Monitor',
    brand: 'Lumora',
    gtin: '9521000000049',
    mpn: 'LM27Q-B',
    description: 'An IPS panel on a stand that tilts, turns and rises.',
    curve: [
      [-180, 349],
      [-60, 322],
      [-30, 318],
      [-12, 284],
    ],
  },
  {
    slug: 'ternwing-32gb-ddr5',
    name: 'Ternwing 32GB DDR5-6000 Memory Kit',
    brand: 'Ternwing',
    gtin: '9521000000056',
    mpn: 'TW32D5-6000',
    description: 'Two matched modules under low heat spreaders.',
    curve: [
      [-180, 94],
      [-70, 99],
      [0, 128],
    ],
  },
  {
    slug: 'halcyon-hx780',
    name: 'Halcyon HX780 Graphics Card',
    brand: 'Halcyon',
    gtin: '9521000000063',
    mpn: 'HX780-OC',
    description: 'A quiet card with three fans and four display outputs.',
    curve: [
      [-180, 689],
      [-80, 659],
      [-35, 618],
      [0, 569],
    ],
  },
];
