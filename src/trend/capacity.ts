import Big from 'big.js';
import { ACCESSORY_WORDS } from '../reader/lexicon/product-names.ts';
import { splitMeasures } from '../text/measures.ts';
import { fold } from '../text/tidy.ts';

export interface Capacity {
  size: Big;
  unit: 'GB' | 'TB';
}

const STORAGE =
  /\b(?:ssd|hdd|nvme|sata|drive|dis[kc]o?|disque|dysk|ram|ddr\d|(?:so-?)?[ur]?dimm|memor(?:y|ia)|mémoire|(?:micro ?)?sd(?:[hx]c)?|usb|cfexpress|compactflash)|platte|speicher|geheugen|pamięć|диск|памят|накопител/i;
const DEVICE =
  /\b(?:graphics?|graphique|gpu|gddr\d|vram|geforce|[rg]tx|radeon|video ?card|laptop|notebook|chromebook|macbook|imac|ipad|iphone|(?:smart)?phone|tablet|e-?reader|kindle|console|konsole|playstation|xbox|steam deck|raspberry|camera|recorder|router|(?:mini|gaming|desktop) pc|[45]g\b)|grafik|gr[aá]fica|videokaart|видеокарт|ноутбук|смартфон/i;
const MEGABYTES_PER_GIGABYTE = 1000;
const GIGABYTES_PER_TERABYTE = 1000;

export function gigabytesOf({ size, unit }: Capacity): Big {
  return unit === 'TB' ? size.times(GIGABYTES_PER_TERABYTE) : size;
}

/** "2 x 16GB", "1,5 To", "4 ТБ"; not a rate such as "6Gb/s" or "7 GB per second", nor a rating such as "600 TBW". */
export function capacitiesIn(name: string): Capacity[] {
  const { measures } = splitMeasures(name.replace(/ per /gi, '/s ').replace(/(?<=\d[ -]?)T[Oo]\b/g, 'TB'));
  return measures.flatMap(({ dimension, unit, value }): Capacity[] => {
    const gigabytes = new Big(value).div(MEGABYTES_PER_GIGABYTE);
    // "go" is an English word, unlike the French "Go".
    if (dimension !== 'storage' || /^(?:[Mm].|go)$/.test(unit) || gigabytes.eq(0)) return [];
    return /^[tт]/i.test(unit)
      ? [{ size: gigabytes.div(GIGABYTES_PER_TERABYTE), unit: 'TB' }]
      : [{ size: gigabytes, unit: 'GB' }];
  });
}

/** The size of a drive, a memory module or a card, by its name. What merely has memory in it has none. */
export function capacityOf(name: string): Capacity | undefined {
  const [first, ...others] = capacitiesIn(name);
  if (!first || others.some((other) => !gigabytesOf(other).eq(gigabytesOf(first)))) return undefined;
  // In these names "per" is more often that of a rate than the Italian "for".
  const parts = name.split(/\s(?:per\s)?/i);
  const end = parts.findIndex((part, at) => at > 0 && ACCESSORY_WORDS.has(fold(part)));
  const thing = parts.slice(0, end < 0 ? undefined : end).join(' ');
  return !DEVICE.test(thing) && (first.unit === 'TB' || STORAGE.test(thing)) ? first : undefined;
}
