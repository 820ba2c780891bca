import { seeded } from '../src/demo/sites/random.ts';
import { DAY, MINUTE } from '../src/time-units.ts';
import { formatTime } from '../src/xmltv/time.ts';

/** In order of frequency; invented words follow them. */
export const COMMON_WORDS =
  `the and a of to in with his for is her on as from their an who by at that new when
  after but news series about they has this episode family world life`.split(/\s+/);
export const CATEGORIES = ['News', 'Film', 'Sport', 'Drama', 'Comedy', 'Documentary', 'Children', 'Music'];
const RATINGS = ['U', 'PG', '12', '15', '18'];
const GUIDE_DAYS = 14;

const SYLLABLES =
  `ba be co de di fa ge ha in ka la le li ma mi mo na ne or pa pe ra re ri sa se st ta te th to un
  va wi er on an ré`.split(/\s+/);
const VOCABULARY_SIZE = 60_000;
const FIRST_NAMES = 2000;
const MOST_ACTORS = 4;
const PIECE_LENGTH = 64 * 1024;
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

/**
 * Makes the children of programmes as a full listings service gives them. Every text is different, and its words
 * follow Zipf's law: "the" is in four programmes of five.
 */
function childMaker(random: () => number): (minutes: number) => string[] {
  const words = vocabulary();
  const upTo = (most: number): number => Math.floor(random() * (most + 1));
  const pick = (choices: string[]): string => choices[upTo(choices.length - 1)]!;
  const word = (): string => words[Math.floor(words.length ** random()) - 1]!;
  const text = (length: number): string => Array.from({ length }, word).join(' ');
  const person = (): string => `${words[COMMON_WORDS.length + upTo(FIRST_NAMES)]} ${pick(words)}`;
  const sometimes = (child: string): string[] => (random() < 0.5 ? [child] : []);
  return (minutes) => {
    const [isEpisode, season, episode] = [random() < 0.5, upTo(9), upTo(21)];
    const actors = Array.from({ length: upTo(MOST_ACTORS) }, () => `<actor>${person()}</actor>`);
    const categories = new Set(Array.from({ length: 1 + upTo(2) }, () => pick(CATEGORIES)));
    const id = `${10_000_000 + upTo(89_999_999)}.${isEpisode ? 1000 + episode : '0000'}`;
    return [
      `<title lang="en">${text(3)}</title>`,
      ...(isEpisode ? [`<sub-title lang="en">${text(3)}</sub-title>`] : []),
      `<desc lang="en">${text(DESCRIPTION_WORDS)}.</desc>`,
      `<credits><director>${person()}</director>${actors.join('')}</credits>`,
      ...sometimes(`<date>${1960 + upTo(66)}</date>`),
      ...[...categories].map((category) => `<category lang="en">${category}</category>`),
      `<length units="minutes">${minutes}</length>`,
      `<icon src="https://pictures.example/p${upTo(99_999_999)}.jpg"/>`,
      `<episode-num system="dd_progid">${isEpisode ? 'EP' : 'SH'}${id}</episode-num>`,
      ...(isEpisode ? [`<episode-num system="xmltv_ns">${season}.${episode}.</episode-num>`] : []),
      ...sometimes('<video><quality>HDTV</quality></video>'),
      ...sometimes('<audio><stereo>stereo</stereo></audio>'),
      ...sometimes('<previously-shown/>'),
      ...sometimes('<subtitles type="teletext"/>'),
      ...sometimes(`<rating system="BBFC"><value>${pick(RATINGS)}</value></rating>`),
    ];
  };
}

/** An XMLTV document in pieces: two weeks from `from`, on as many channels as it takes. */
export function* inventedGuide(count: number, from: number): Generator<string> {
  const fewestPerChannel = 300;
  let piece = '<?xml version="1.0" encoding="UTF-8"?>\n<tv>\n';
  for (let index = 0; index < count / fewestPerChannel; index++) {
    const names = `<display-name>Channel ${index}</display-name><display-name>${101 + index}</display-name>`;
    piece += `<channel id="c${index}.example">${names}<icon src="https://pictures.example/c${index}.png"/></channel>\n`;
  }

  const random = randomNumbers('programmes');
  const childrenOf = childMaker(random);
  let [channel, start] = [0, from];
  for (let made = 0; made < count; made++) {
    const minutes = LENGTHS_IN_MINUTES[Math.floor(random() * LENGTHS_IN_MINUTES.length)]!;
    const stop = start + minutes * MINUTE;
    piece += `<programme start="${formatTime(start)}" stop="${formatTime(stop)}" channel="c${channel}.example">`;
    piece += `\n  ${childrenOf(minutes).join('\n  ')}\n</programme>\n`;
    [channel, start] = stop < from + GUIDE_DAYS * DAY ? [channel, stop] : [channel + 1, from];
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}</tv>\n`;
}
