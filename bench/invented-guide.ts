import { seeded } from '../src/demo/sites/random.ts';
import { DAY, MINUTE } from '../src/values/zone.ts';
import { writeXmltv, type XmltvProgramme } from '../src/xmltv/index.ts';

/** In order of frequency; invented words follow them. */
export const COMMON_WORDS =
  `the and a of to in with his for is her on as from their an who by at that new when
  after but news series about they has this episode family world life`.split(/\s+/);
export const CATEGORIES = ['News', 'Film', 'Sport', 'Drama', 'Comedy', 'Documentary', 'Children', 'Music'];
const GUIDE_DAYS = 14;

const SYLLABLES =
  `ba be co de di fa ge ha in ka la le li ma mi mo na ne or pa pe ra re ri sa se st ta te th to un
  va wi er on an ré`.split(/\s+/);
const VOCABULARY_SIZE = 60_000;
const DESCRIPTION_WORDS = 28;
const LENGTHS_IN_MINUTES = [5, 15, 30, 30, 30, 45, 60, 60, 90, 120];

/** A generator of numbers from 0 up to 1 (Park and Miller's). */
function randomNumbers(seed: string): () => number {
  let state = 1 + Math.floor(seeded(seed) * 2_000_000_000);
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

export function vocabulary(): string[] {
  const random = randomNumbers('vocabulary');
  const syllable = (): string => SYLLABLES[Math.floor(random() * SYLLABLES.length)]!;
  const words = new Set(COMMON_WORDS);
  while (words.size < VOCABULARY_SIZE) words.add(Array.from({ length: 2 + random() * 3 }, syllable).join(''));
  return [...words];
}

/** Every text is different, and its words follow Zipf's law: "the" is in four programmes of five. */
function* programmes(count: number, from: number): Generator<XmltvProgramme> {
  const words = vocabulary();
  const random = randomNumbers('programmes');
  const pick = <Choice>(choices: Choice[]): Choice => choices[Math.floor(random() * choices.length)]!;
  const word = (): string => words[Math.floor(words.length ** random()) - 1]!;
  const text = (length: number): string => Array.from({ length }, word).join(' ');
  let [channel, start] = [0, from];
  for (let made = 0; made < count; made++) {
    const stop = start + pick(LENGTHS_IN_MINUTES) * MINUTE;
    const description = `${text(DESCRIPTION_WORDS)}.`;
    const episode = made % 2 === 0 ? text(3) : undefined;
    yield {
      channelId: `c${channel}.example`,
      start,
      stop,
      title: text(3),
      episode,
      category: pick(CATEGORIES),
      description,
    };
    [channel, start] = stop < from + GUIDE_DAYS * DAY ? [channel, stop] : [channel + 1, from];
  }
}

/** An XMLTV document in pieces: two weeks from `from`, on as many channels as it takes. */
export function inventedGuide(count: number, from: number): Generator<string> {
  const fewestPerChannel = 300;
  const channels = Array.from({ length: Math.ceil(count / fewestPerChannel) }, (_, index) => ({
    id: `c${index}.example`,
    name: `Channel ${index}`,
  }));
  return writeXmltv({ channels, programmes: programmes(count, from) });
}
