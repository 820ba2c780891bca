/** An amount of something, as a name states it: "500g", "0,5 kg", "2 x 16GB". */
export interface Measure {
  dimension: string;
  /** The whole of it in the dimension's smallest unit, and so the same however it is spelt. */
  value: string;
  /** Its size as it is written. */
  digits: string;
  /** As it is written. */
  unit: string;
  /** The "2" of "2 x 16GB". */
  count?: string;
}

/** For each dimension, its units by how many of the smallest they are. */
const DIMENSIONS: Record<string, Record<string, number>> = {
  storage: { mb: 1, gb: 1e3, go: 1e3, гб: 1e3, tb: 1e6, тб: 1e6 },
  mass: { mg: 1, g: 1e3, г: 1e3, kg: 1e6, кг: 1e6 },
  volume: { ml: 1, мл: 1, cl: 10, l: 1e3, л: 1e3, litre: 1e3, liter: 1e3 },
  length: { mm: 1, мм: 1, cm: 10, см: 10, m: 1e3, м: 1e3 },
  inches: { inch: 1, zoll: 1, '"': 1 },
  ounces: { oz: 1, lb: 16, lbs: 16 },
  power: { w: 1, вт: 1, kw: 1e3 },
  frequency: { hz: 1, mhz: 1e6, ghz: 1e9 },
  voltage: { v: 1 },
  charge: { mah: 1, ah: 1e3 },
  speed: { rpm: 1 },
};
const CONTENTS = ['mass', 'volume', 'ounces'];
/** A gigabyte. Less is a cache. */
const LEAST_CAPACITY = 1e3;
const UNITS = new Map(
  Object.entries(DIMENSIONS).flatMap(([dimension, units]) =>
    Object.entries(units).map(([unit, factor]) => [unit, { dimension, factor }] as const),
  ),
);
const MEASURE = new RegExp(
  String.raw`(?<![\p{L}\d.,])(?:(\d{1,2}) ?[x×] ?)?(\d+(?:[.,]\d+)?)[ -]?(${[...UNITS.keys()].join('|')})(?![\p{L}\d]|/s)`,
  'giu',
);

/** A text's measures, or those that are wanted, and the text without them. */
export function splitMeasures(
  text: string,
  isWanted: (measure: Measure) => boolean = () => true,
): { measures: Measure[]; rest: string } {
  const measures: Measure[] = [];
  const rest = text
    .replace(/(?<=\d) ?To\b/g, 'TB')
    .replace(MEASURE, (all, count: string | undefined, digits: string, written: string) => {
      const unit = UNITS.get(written.toLowerCase());
      if (!unit) return all;
      const size = Number(digits.replace(/[.,](?=000$)/, '').replace(',', '.'));
      const value = (size * unit.factor * Number(count ?? 1)).toPrecision(6);
      const measure = { dimension: unit.dimension, value, digits, unit: written, count };
      if (!isWanted(measure)) return all;
      measures.push(measure);
      return ' ';
    });
  return { measures, rest };
}

export function hasMeasure(measures: Measure[], { dimension, value }: Measure): boolean {
  return measures.some((each) => each.dimension === dimension && each.value === value);
}

/** Whether each side has a weight, or a capacity or the like, that the other lacks. */
export function measuresDiffer(one: Measure[], other: Measure[]): boolean {
  const ownDimensions = (own: Measure[], others: Measure[]): Set<string> =>
    new Set(own.filter((each) => !hasMeasure(others, each)).map(({ dimension }) => dimension));
  return !ownDimensions(one, other).isDisjointFrom(ownDimensions(other, one));
}

/** Whether two names state different weights, volumes or capacities. Other measures vary by shop, as a processor's least and greatest speed do. */
export function contentsDiffer(one: string, other: string): boolean {
  const isContents = ({ dimension, value }: Measure): boolean =>
    dimension === 'storage' ? Number(value) >= LEAST_CAPACITY : CONTENTS.includes(dimension);
  return measuresDiffer(splitMeasures(one, isContents).measures, splitMeasures(other, isContents).measures);
}

/** Two names without the measures that both state, however they spell them. */
export function withoutSharedMeasures(one: string, other: string): [string, string] {
  const without = (name: string, { measures }: { measures: Measure[] }): string =>
    splitMeasures(name, (measure) => hasMeasure(measures, measure)).rest;
  return [without(one, splitMeasures(other)), without(other, splitMeasures(one))];
}
