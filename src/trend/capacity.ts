import Big from 'big.js';

export interface Capacity {
  size: Big;
  unit: 'GB' | 'TB';
}

/** "2 x 16GB", "1,5 To", "4 ТБ"; not a rate such as "6Gb/s" or "7 GB per second", nor a rating such as "600 TBW". */
const SIZE =
  /(?<![\p{L}\d.,])(?:(\d{1,2}) ?[x×] ?)?(\d{1,5}(?:[.,]\d{1,3})?)[ -]?(gb|go|гб|tb|to|тб)(?![\p{L}\d]|\/s| per )/giu;
const THOUSANDS = /^\d{1,2}[.,]000$/;
const STORAGE =
  /\b(?:ssd|hdd|nvme|sata|drive|dis[kc]o?|disque|dysk|ram|ddr\d|(?:so-?)?[ur]?dimm|memor(?:y|ia)|mémoire|(?:micro ?)?sd(?:[hx]c)?|usb|cfexpress|compactflash)|platte|speicher|geheugen|pamięć|диск|памят|накопител/i;
const DEVICE =
  /\b(?:graphics?|graphique|gpu|gddr\d|vram|geforce|[rg]tx|radeon|video ?card|laptop|notebook|chromebook|macbook|imac|ipad|iphone|(?:smart)?phone|tablet|e-?reader|kindle|console|konsole|playstation|xbox|steam deck|raspberry|camera|recorder|router|(?:mini|gaming|desktop) pc|[45]g\b)|grafik|gr[aá]fica|videokaart|видеокарт|ноутбук|смартфон/i;
const MADE_FOR = /\s(?:for|für|pour|para|voor|для|compatible)\s/i;
const GIGABYTES_PER_TERABYTE = 1000;

export function gigabytesOf({ size, unit }: Capacity): Big {
  return unit === 'TB' ? size.times(GIGABYTES_PER_TERABYTE) : size;
}

export function capacitiesIn(name: string): Capacity[] {
  return [...name.matchAll(SIZE)]
    .filter(([, , , unit]) => unit !== 'to' && unit !== 'go') // English words, unlike the French "To" and "Go"
    .map(([, count = '1', digits, unit]) => ({
      size: new Big(THOUSANDS.test(digits!) ? digits!.replace(/\D/, '') : digits!.replace(',', '.')).times(
        count,
      ),
      unit: /^[tт]/i.test(unit!) ? ('TB' as const) : ('GB' as const),
    }))
    .filter(({ size }) => size.gt(0));
}

/** The size of a drive, a memory module or a card, by its name. What merely has memory in it has none. */
export function capacityOf(name: string): Capacity | undefined {
  const [first, ...others] = capacitiesIn(name);
  if (!first || others.some((other) => !gigabytesOf(other).eq(gigabytesOf(first)))) return undefined;
  const [thing = ''] = name.split(MADE_FOR);
  return !DEVICE.test(thing) && (first.unit === 'TB' || STORAGE.test(thing)) ? first : undefined;
}
