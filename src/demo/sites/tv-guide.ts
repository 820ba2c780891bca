import { html } from 'hono/html';
import { type Markup, page, type Site } from './layout.ts';
import { pick } from './random.ts';

export const TV_GUIDE: Site = { slug: 'tellyguide', name: 'Telly Guide', colour: '#be123c' };

type Show = readonly [title: string, minutes: number, description: string];

const CHANNELS: Record<string, readonly [Show, ...Show[]]> = {
  'Harbour One': [
    ['Harbour News', 30, 'The headlines, sport and weather.'],
    ['Lighthouse Lane', 30, 'A letter arrives twenty years late.'],
    ['The Great Allotment', 60, 'Six gardeners face the marrow round.'],
    ['Inspector Tern', 90, 'A ferry docks with one passenger too many.'],
    ['Ask the Village', 45, 'Two villages compete in a general knowledge quiz.'],
    ['Second-Hand Homes', 45, 'A couple take on a disused signal box.'],
  ],
  'Harbour Two': [
    ['Bridges That Changed the World', 60, 'How iron first crossed a gorge.'],
    ['The Long Table', 30, 'A supper for twelve from one oven.'],
    ['Night Sky Notes', 30, 'What to look for this month.'],
    ['Slow Trains', 60, 'The coast line, one halt at a time.'],
    ['The Reading Room', 45, 'Three new novels are discussed.'],
  ],
  'Reel Cinema': [
    ['The Salt Road', 120, 'A cartographer retraces a lost caravan route.'],
    ['Midnight at the Observatory', 105, 'An astronomer sees something that she should not.'],
    ['Paper Kites', 90, 'Two brothers rebuild the family workshop.'],
    ['The Last Tram Home', 105, 'Strangers share a snowbound night.'],
    ['Behind the Reel', 15, 'A look at the week in film.'],
  ],
  'Wild Earth': [
    ['Life in the Shallows', 60, 'A year in a rock pool.'],
    ['Migration', 60, 'Following the terns from pole to pole.'],
    ['Small Wonders', 30, 'The busy world of the hedgerow.'],
    ['Volcano Watch', 45, 'Life on the slopes of a restless mountain.'],
  ],
  'Arena Sport': [
    ['Live Football', 120, 'Northport take on Eastmere.'],
    ['Sports Desk', 30, 'Results and reaction.'],
    ['Cycling: Coastal Tour', 90, 'The riders reach the hills.'],
    ['Classic Finals', 60, 'A great match, seen again.'],
  ],
};

const MINUTES_PER_DAY = 24 * 60;

function clockTime(minute: number): string {
  return new Date(minute * 60_000).toISOString().slice(11, 16);
}

function schedule(shows: readonly [Show, ...Show[]], date: string): Markup[] {
  const entries: Markup[] = [];
  let previous: Show | undefined;
  let minute = 0;
  for (let attempt = 0; minute < MINUTES_PER_DAY; attempt++) {
    const show = pick(shows, shows[0][0], date, attempt);
    if (show === previous) continue;
    const [title, usualMinutes, description] = show;
    const minutes = Math.min(usualMinutes, MINUTES_PER_DAY - minute);
    entries.push(
      html`<li class="programme">
        <span class="time">${clockTime(minute)} – ${clockTime(minute + minutes)}</span>
        <h3 class="title">${title}</h3>
        <p class="description">${description}</p>
      </li>`,
    );
    previous = show;
    minute += minutes;
  }
  return entries;
}

/** The guide for a day given as YYYY-MM-DD; undefined when that is no day. */
export function tvGuidePage(date: string): Markup | undefined {
  const day = new Date(`${date}T00:00:00Z`);
  if (Number.isNaN(day.getTime())) return undefined;

  const dayName = day.toLocaleDateString('en-US', { dateStyle: 'full', timeZone: 'UTC' });
  const channels = Object.entries(CHANNELS).map(
    ([name, shows]) =>
      html`<section class="channel">
        <h2>${name}</h2>
        <ol>
          ${schedule(shows, date)}
        </ol>
      </section>`,
  );
  return page(TV_GUIDE, {
    title: 'TV listings',
    body: html`<h1>TV listings for <time datetime="${date}">${dayName}</time></h1>
      <div class="cards">${channels}</div>`,
  });
}
