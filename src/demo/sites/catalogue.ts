import type { Shape } from './photos.ts';

/** From its first day up to its last. Days count from the origin, so the past is negative. */
export type DayRange = readonly [from: number, to: number];

export interface SampleProduct {
  slug: string;
  name: string;
  shape: Shape;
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
    shape: 'ssd',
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
    shape: 'ssd',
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
    shape: 'drive',
    brand: 'Stonewell',
    gtin: '9521000000032',
    mpn: 'SV16000N',
    description: 'A helium-filled 3.5-inch drive, made to run day and night.',
    curve: [[0, 289]],
  },
  {
    slug: 'lumora-27q',
    name: 'Lumora 27Q 27-inch QHD Monitor',
    shape: 'monitor',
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
    shape: 'memory',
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
    shape: 'graphics',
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
  {
    slug: 'corvid-c7-7800',
    name: 'Corvid C7 7800 8-Core Processor',
    shape: 'processor',
    brand: 'Corvid',
    gtin: '9521000000070',
    mpn: 'CC7-7800',
    description: 'Eight cores for the K5 socket, sold without a cooler.',
    curve: [
      [-180, 349],
      [-40, 319],
      [0, 309],
    ],
  },
  {
    slug: 'corvid-c7-7800x',
    name: 'Corvid C7 7800X 8-Core Processor',
    shape: 'processor',
    brand: 'Corvid',
    gtin: '9521000000087',
    mpn: 'CC7-7800X',
    description: 'Eight faster cores for the K5 socket, sold without a cooler.',
    curve: [[0, 379]],
  },
  {
    slug: 'frostline-t120',
    name: 'Frostline T120 CPU Cooler',
    shape: 'cooler',
    brand: 'Frostline',
    gtin: '9521000000094',
    mpn: 'FL-T120',
    description: 'A tower of four heat pipes with one quiet fan.',
    curve: [[0, 38]],
  },
  {
    slug: 'frostline-t120-pro',
    name: 'Frostline T120 Pro CPU Cooler',
    shape: 'cooler',
    brand: 'Frostline',
    gtin: '9521000000100',
    mpn: 'FL-T120P',
    description: 'A tower of six heat pipes with two quiet fans.',
    curve: [[0, 56]],
  },
  {
    slug: 'alderway-b65',
    name: 'Alderway B65 ATX Motherboard',
    shape: 'board',
    brand: 'Alderway',
    gtin: '9521000000117',
    mpn: 'AW-B65-A',
    description: 'A K5 board with four memory slots and three M.2 slots.',
    curve: [
      [-180, 184],
      [0, 169],
    ],
  },
  {
    slug: 'alderway-b65-mini',
    name: 'Alderway B65 Mini ITX Motherboard',
    shape: 'board',
    brand: 'Alderway',
    gtin: '9521000000124',
    mpn: 'AW-B65-I',
    description: 'A small K5 board with two memory slots.',
    curve: [[0, 199]],
  },
  {
    slug: 'ternwing-64gb-ddr5',
    name: 'Ternwing 64GB DDR5-6000 Memory Kit',
    shape: 'memory',
    brand: 'Ternwing',
    gtin: '9521000000131',
    mpn: 'TW64D5-6000',
    description: 'Two larger modules under low heat spreaders.',
    curve: [[0, 239]],
  },
  {
    slug: 'halcyon-hx780-xt',
    name: 'Halcyon HX780 XT Graphics Card',
    shape: 'graphics',
    brand: 'Halcyon',
    gtin: '9521000000148',
    mpn: 'HX780XT-OC',
    description: 'A faster card with three fans and four display outputs.',
    curve: [[0, 719]],
  },
  {
    slug: 'voltara-g750',
    name: 'Voltara G750 750W Power Supply',
    shape: 'supply',
    brand: 'Voltara',
    gtin: '9521000000155',
    mpn: 'VG-750M',
    description: 'A modular supply whose fan stops at low loads.',
    curve: [
      [-180, 99],
      [0, 104],
    ],
  },
  {
    slug: 'voltara-g850',
    name: 'Voltara G850 850W Power Supply',
    shape: 'supply',
    brand: 'Voltara',
    gtin: '9521000000162',
    mpn: 'VG-850M',
    description: 'A stronger modular supply whose fan stops at low loads.',
    curve: [[0, 124]],
  },
  {
    slug: 'northgate-m40',
    name: 'Northgate M40 Mid Tower Case',
    shape: 'case',
    brand: 'Northgate',
    gtin: '9521000000179',
    mpn: 'NG-M40-B',
    description: 'A steel case with a mesh front and two fans.',
    curve: [
      [-180, 92],
      [0, 84],
    ],
  },
  {
    slug: 'northgate-m40-air',
    name: 'Northgate M40 Air Mid Tower Case',
    shape: 'case',
    brand: 'Northgate',
    gtin: '9521000000186',
    mpn: 'NG-M40A-B',
    description: 'A steel case with mesh on three sides and four fans.',
    curve: [[0, 109]],
  },
];

/** Products that a shop may sell on one page, as its variants. */
export interface Family {
  slug: string;
  name: string;
  /** By product slug: what the variant is called. */
  options: Record<string, string>;
}

export const KESTREL_NV3: Family = {
  slug: 'kestrel-nv3',
  name: 'Kestrel NV3 NVMe SSD',
  options: { 'kestrel-nv3-1tb': '1 TB', 'kestrel-nv3-2tb': '2 TB' },
};
