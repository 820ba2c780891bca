import { open } from '../../page/data/open.ts';

const SHOWS = [
  ['Evening News', 30, 'News'],
  ['Harbour Lights', 45, 'Drama'],
  ['The Long Walk Home', 105, 'Drama'],
  ['Quiz of the Week', 30, 'Comedy'],
  ['Night Owls', 60, 'Comedy'],
  ['Late News', 15, 'News'],
] as const;

const iso = (instant: number) => new Date(instant).toISOString().replace('.000', '');

/** An evening that runs past midnight in Berlin, with its times in several spellings. */
export function evening(channel = 'One', day = '2026-06-10') {
  let from = Date.parse(`${day}T20:00:00+02:00`);
  return SHOWS.map(([name, minutes, genre], at) => {
    const start = from;
    from += minutes * 60_000;
    const title = `${name} ${channel}`;
    const wall = iso(start + 7_200_000).slice(0, 19);
    return {
      id: `${channel}-${1000 + at}`,
      channel,
      title,
      genre,
      minutes,
      about: `Tonight ${title} goes behind the scenes, and meets the people who make it all happen.`,
      start: iso(start),
      stop: iso(from),
      epoch: start / 1000,
      wall,
      clock: wall.slice(11, 16),
    };
  });
}

export const essentials = (programmes) => programmes.map(({ start, title }) => ({ start, title }));

export const feed = (body, page = {}) =>
  open(typeof body === 'string' ? body : JSON.stringify(body), {
    date: '2026-06-10',
    timezone: 'Europe/Berlin',
    ...page,
  });
