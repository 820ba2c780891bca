import Big from 'big.js';

export interface Capacity {
  size: Big;
  unit: 'GB' | 'TB';
}

/** "2 x 16GB", "1,5 To", "4 ТБ"; not a rate such as "6Gb/s" or "7 GB per second", nor a rating such as "600 TBW". */
const SIZE =
  /(?<![\p{L}\d.,])(?:(\d{1,2}) ?[x×] ?)?(\d{1,5}(?:[.,]\d{1,3})?)[ -]?(gb|go|гб|tb|to|тб)(?![\p{L}\d]|\/s| per )/giu;
const THOUSANDS = /^\d{1,2}[.,]000$/;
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

/** The size that a product's name gives. A name with several, as a laptop's has, gives none. */
export function capacityOf(name: string): Capacity | undefined {
  const [first, ...others] = capacitiesIn(name);
  return first && others.every((other) => gigabytesOf(other).eq(gigabytesOf(first))) ? first : undefined;
}
