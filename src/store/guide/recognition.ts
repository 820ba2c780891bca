import { channelKey } from './channel-key.ts';
import type { StationName } from './channel.ts';

// Tells which of the stations that a check or a file lists are those that a lineup already has.

export interface TitledShowing {
  start: number;
  title: string;
  description: string | null;
}

/** The stations of one check, file or lineup, by their keys. */
export interface Listed {
  names: Map<string, StationName>;
  /** In order of time. It may read every programme, so ask once for all that are needed. */
  showingsOf: (keys: string[]) => Map<string, TitledShowing[]>;
}

/** A listed station, the known one that it is, and what shows that. */
export interface Recognition {
  key: string;
  knownKey: string;
  by: 'id and name' | 'name' | 'showings' | 'id';
}

/** Bounds the work when a source changes all of its ids and names at once. */
const MOST_COMPARED = 300;
/** One title all day, such as "No information", says nothing of which channel it is. */
const FEWEST_TITLES = 2;
const LEAST_LIKENESS = 0.6;

/** Those of `showings` that start during the time that `others` cover. */
export function during(showings: TitledShowing[], others: TitledShowing[]): TitledShowing[] {
  const [from, until] = [others[0]?.start ?? Infinity, others.at(-1)?.start ?? -Infinity];
  return showings.filter(({ start }) => start >= from && start <= until);
}

/** The share of a station's showings that another has too. Where they cover different days, of its titles. */
function likeness(listed: TitledShowing[], known: TitledShowing[], fewestTitles: number): number {
  const shared = during(listed, known);
  const isTimed = shared.length >= fewestTitles;
  const compared = isTimed ? shared : listed;
  const slotOf = ({ start, title }: TitledShowing): string => (isTimed ? `${start} ${title}` : title);
  const slots = new Set(known.map(slotOf));
  const same = compared.filter((showing) => slots.has(slotOf(showing)));
  return new Set(same.map(({ title }) => title)).size < fewestTitles ? 0 : same.length / compared.length;
}

/** Whether two stations list the same hours, and have no title in common. */
function contradict(listed: TitledShowing[], known: TitledShowing[]): boolean {
  const titles = new Set(known.map(({ title }) => title));
  return during(listed, known).length > FEWEST_TITLES && !listed.some(({ title }) => titles.has(title));
}

/**
 * The listed stations that are known, though the source may have changed its name, its id or both,
 * or have given its id to another channel.
 */
export function recogniseStations(listed: Listed, known: Listed): Recognition[] {
  const pairs: Recognition[] = [];
  const [unpaired, missing] = [new Map(listed.names), new Map(known.names)];
  const pair = (key: string, knownKey: string, by: Recognition['by']): void => {
    pairs.push({ key, knownKey, by });
    unpaired.delete(key);
    missing.delete(knownKey);
  };
  const pairBy = (by: Recognition['by'], signOf: (station: [string, StationName]) => string): void => {
    const candidates = Map.groupBy(missing, signOf);
    for (const [sign, [one, ...others]] of Map.groupBy(unpaired, signOf)) {
      const found = candidates.get(sign);
      if (sign && others.length === 0 && found?.length === 1) pair(one![0], found[0]![0], by);
    }
  };
  pairBy('id and name', ([key, { name, isOwn }]) => `${key}\n${isOwn ? channelKey(name) : ''}`);
  pairBy('name', ([, { name, isOwn }]) => (isOwn ? name : ''));
  pairBy('name', ([, { name, isOwn }]) => (isOwn ? channelKey(name) : ''));
  if (unpaired.size === 0 || missing.size === 0) return pairs;

  const now = listed.showingsOf([...unpaired.keys()].slice(0, MOST_COMPARED));
  const before = known.showingsOf([...missing.keys()].slice(0, MOST_COMPARED));
  const alike = [...now].flatMap(([key, showings]) => {
    const titles = new Set(showings.map(({ title }) => title));
    return [...before]
      .filter(([, others]) => others.some(({ title }) => titles.has(title)))
      .map(([knownKey, others]) => ({
        key,
        knownKey,
        score: likeness(showings, others, key === knownKey ? 1 : FEWEST_TITLES),
      }))
      .filter(({ score }) => score >= LEAST_LIKENESS);
  });
  const isKeyKept = ({ key, knownKey }: (typeof alike)[number]): number => Number(key === knownKey);
  for (const { key, knownKey } of alike.toSorted(
    (a, b) => isKeyKept(b) - isKeyKept(a) || b.score - a.score,
  )) {
    if (unpaired.has(key) && missing.has(knownKey)) pair(key, knownKey, 'showings');
  }
  // An id that is a name, as "north.example" is, goes on meaning its channel. A serial number, such as "ch12", may not.
  for (const key of unpaired.keys()) {
    const isReused = /\d$/.test(key) && contradict(now.get(key) ?? [], before.get(key) ?? []);
    if (missing.has(key) && !isReused) pair(key, key, 'id');
  }
  return pairs;
}
