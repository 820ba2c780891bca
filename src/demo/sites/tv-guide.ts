import { html } from 'hono/html';
import { DAY, MINUTES_IN_DAY } from '../../time-units.ts';
import { formatClock } from '../../values/clock.ts';
import { type Day, formatDay, parseDay } from '../../values/day.ts';
import { type Markup, page, type Site } from './layout.ts';
import { pick, seeded } from './random.ts';
import { type Show, slugOf, TV_CHANNELS, type TvChannel } from './tv-channels.ts';

export const TV_GUIDE: Site = { slug: 'tellyguide', name: 'Telly Guide', colour: '#be123c' };
const DAYS_LINKED = 7;
const EPISODES_PER_SERIES = 12;
/** A series has its day's new episode at its first showing from then on. */
const NEW_FROM_MINUTE = 17 * 60;
const REPEATED_FILMS = 0.4;

const STYLE = html`<style>
  .channels,
  .days {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 16px;
    margin-bottom: 16px;
  }
  .channels img,
  h1 img,
  h2 img {
    display: inline;
    border-radius: 4px;
    vertical-align: middle;
  }
  ol {
    padding: 0;
  }
  .programme {
    display: flow-root;
    padding: 8px 0;
    border-top: 1px solid #d8dee4;
  }
  .programme img {
    float: right;
  }
  .programme :is(h3, p) {
    margin: 0;
  }
  .genre,
  .badge,
  .channel-number {
    padding: 0 6px;
    border-radius: 4px;
    background: #eef1f4;
    font-size: 13px;
  }
</style>`;

export function channelPath({ name }: TvChannel): string {
  return `/${TV_GUIDE.slug}/${slugOf(name)}`;
}

function picturePath(folder: string, name: string): string {
  return `/${TV_GUIDE.slug}/pictures/${folder}/${slugOf(name)}.png`;
}

function logo({ name }: TvChannel): Markup {
  return html`<img class="logo" src="${picturePath('logos', name)}" alt="" width="40" height="28" />`;
}

/** A series gains an episode each day, and begins again at its first after nine series. */
function episodeOn(day: number, titles: string[]): string {
  const series = (Math.floor(day / EPISODES_PER_SERIES) % 9) + 1;
  const episode = day % EPISODES_PER_SERIES;
  return `Series ${series}, Episode ${episode + 1}: ${titles[episode % titles.length]}`;
}

function schedule({ shows }: TvChannel, day: Day): Markup[] {
  const entries: Markup[] = [];
  const shownNew = new Set<Show>();
  let previous: Show | undefined;
  let minute = 0;
  for (let attempt = 0; minute < MINUTES_IN_DAY; attempt++) {
    const show = pick(shows, shows[0][0], day, attempt);
    if (show === previous) continue;
    const [title, usualMinutes, genre, description, episodes] = show;
    const minutes = Math.min(usualMinutes, MINUTES_IN_DAY - minute);
    const isNew = episodes && minute >= NEW_FROM_MINUTE && !shownNew.has(show);
    if (isNew) shownNew.add(show);
    const isRepeat = episodes ? !isNew : genre === 'Film' && seeded(title) < REPEATED_FILMS;
    const episode = episodes && episodeOn(shownNew.has(show) ? day : day - 1, episodes);
    entries.push(
      html`<li class="programme">
        <img src="${picturePath('stills', title)}" alt="" width="128" height="72" loading="lazy" />
        <span class="time">${formatClock(minute)} – ${formatClock((minute + minutes) % MINUTES_IN_DAY)}</span>
        <h3 class="title">${title}</h3>
        ${episode && html`<p class="episode">${episode}</p>`}
        <span class="genre">${genre}</span>
        ${isNew || isRepeat ? html`<span class="badge">${isNew ? 'New' : 'Repeat'}</span>` : ''}
        <p class="description">${description}</p>
      </li>`,
    );
    previous = show;
    minute += minutes;
  }
  return entries;
}

function dayHeading(day: Day): Markup {
  const name = new Date(day * DAY).toLocaleDateString('en-US', { dateStyle: 'full', timeZone: 'UTC' });
  return html`<time datetime="${formatDay(day)}">${name}</time>`;
}

function channelMenu(): Markup {
  const links = TV_CHANNELS.map(
    (channel) => html`<a href="${channelPath(channel)}">${logo(channel)} ${channel.name}</a>`,
  );
  return html`<nav class="channels" aria-label="Channels">${links}</nav>`;
}

function dayMenu(channel: TvChannel, today: string): Markup {
  const links = Array.from({ length: DAYS_LINKED }, (_, ahead) => {
    const day = parseDay(today)! + ahead;
    const name = new Date(day * DAY).toUTCString().slice(0, 11).replace(',', '');
    return html`<a href="${channelPath(channel)}/${formatDay(day)}">${name}</a>`;
  });
  return html`<nav class="days" aria-label="Days">${links}</nav>`;
}

/** One channel on a day given as YYYY-MM-DD; undefined when there is no such channel or day. */
export function channelPage(slug: string, date: string, today: string): Markup | undefined {
  const [channel, day] = [TV_CHANNELS.find(({ name }) => slugOf(name) === slug), parseDay(date)];
  if (!channel || day === undefined) return undefined;
  return page(TV_GUIDE, {
    title: channel.name,
    head: STYLE,
    body: html`${channelMenu()}
      <h1>${logo(channel)} ${channel.name}</h1>
      <p><span class="channel-number">Channel ${channel.number}</span> ${dayHeading(day)}</p>
      ${dayMenu(channel, today)}
      <ol>
        ${schedule(channel, day)}
      </ol>`,
  });
}

/** Every channel on a day; undefined when that is no day. */
export function tvGuidePage(date: string): Markup | undefined {
  const day = parseDay(date);
  if (day === undefined) return undefined;
  const channels = TV_CHANNELS.map(
    (channel) =>
      html`<section class="channel">
        <h2>${logo(channel)} ${channel.name}</h2>
        <ol>
          ${schedule(channel, day)}
        </ol>
      </section>`,
  );
  return page(TV_GUIDE, {
    title: 'TV listings',
    head: STYLE,
    body: html`${channelMenu()}
      <h1>TV listings for ${dayHeading(day)}</h1>
      ${channels}`,
  });
}
