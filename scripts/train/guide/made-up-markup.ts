import type { Random } from '../random.ts';
import { type MadeUpPage, makeShows, makeWords, type Show, toClock, toInstant } from './shows.ts';

/** One field of a programme, as a page writes it. */
interface Field {
  header: string;
  write: (show: Show) => string;
}

const CLOCKS = [
  toClock,
  toClock,
  toClock,
  (minutes: number) => toClock(minutes).replace(':', '.'),
  (minutes: number) => toClock(minutes).replace(':', 'h'),
  (minutes: number) =>
    `${Math.floor(minutes / 60) % 12 || 12}${toClock(minutes).slice(2)} ${minutes % 1440 < 720 ? 'AM' : 'PM'}`,
];

function makeFields(random: Random, clock: (minutes: number) => string): Field[] {
  const hasClasses = random.chance(0.45);
  const bare = random.pick(['div', 'span', 'p']);
  const field = (
    header: string,
    tags: string[],
    names: string[],
    text: (show: Show) => string,
    fill = 1,
  ): Field => {
    const tag = random.pick(tags);
    const name =
      hasClasses && random.chance(0.8)
        ? ` class="${random.pick(names)}"`
        : random.chance(0.2)
          ? ` class="${makeWords(random, 1, 1)}"`
          : '';
    const isLink = random.chance(header === 'Programme' ? 0.35 : 0.12);
    return {
      header,
      write: (show) =>
        random.chance(fill)
          ? `<${tag}${name}>${isLink ? `<a href="/x">${text(show)}</a>` : text(show)}</${tag}>`
          : '',
    };
  };
  const some = (chance: number, make: () => Field): Field[] => (random.chance(chance) ? [make()] : []);
  const [isRange, lead] = [random.chance(0.15), random.chance(0.1) ? `${makeWords(random, 1, 2)}: ` : ''];
  const start = field(
    'Time',
    [bare, 'time', 'b'],
    ['time', 'start', 'hour', 'when'],
    (show) => lead + clock(show.start) + (isRange ? ` - ${clock(show.start + show.length)}` : ''),
  );
  const isBroken = random.chance(0.04);
  const isCutUp = random.chance(0.03);
  const title = isBroken
    ? field('Programme', ['h3'], ['title'], (show) => show.title.replace(' ', '<br>'))
    : field(
        'Programme',
        [bare, bare, bare, 'h3', 'h4', 'strong'],
        ['title', 'name', 'prog-title', 'show', 'programme-name'],
        (show) => (isCutUp ? show.title.replace(/\S+/g, '<span style="color:red">$&</span>') : show.title),
      );
  const genre = some(0.4, () =>
    field(
      'Genre',
      [bare, bare, bare, 'span', 'span', 'h4'],
      ['genre', 'category', 'type', 'label'],
      (show) => show.genre,
    ),
  );
  const stop = some(isRange ? 0 : 0.3, () =>
    field(
      'End',
      [bare],
      ['end', 'time', 'until'],
      (show) => (lead && 'Ends: ') + clock(show.start + show.length),
    ),
  );
  const before = [
    ...some(0.06, () =>
      field('Date', [bare], ['day'], (show) => new Date(toInstant(show.start)).toUTCString().slice(0, 11)),
    ),
    ...some(0.08, () => field('Channel', [bare], ['channel', 'label'], (show) => show.channel)),
    ...some(0.08, () =>
      field('', [bare], ['kicker', 'topline'], (show) => show.episode, hasClasses ? 1 : 0.5),
    ),
    ...some(0.06, () => field('', ['span'], ['flag', 'label'], () => 'Dravor', 0.4)),
    ...some(0.04, () => ({ header: '', write: (show) => `<div hidden>${show.episode}</div>` })),
  ];
  const after = [
    ...some(0.35, () =>
      field(
        'Episode',
        [bare, bare, bare, 'small', 'i', 'h6', hasClasses ? 'b' : bare],
        ['episode', 'subtitle', 'episode-title'],
        (show) => show.episode,
        random.pick([1, 0.6]),
      ),
    ),
    ...some(0.15, () => field('Episode', [bare], ['episode', 'season'], (show) => show.numbering, 0.7)),
    ...some(0.45, () =>
      field(
        'Synopsis',
        ['p', bare],
        ['description', 'synopsis', 'text', 'teaser'],
        (show) => show.description,
        random.pick([1, 0.7]),
      ),
    ),
    ...some(0.1, () => field('Host', [bare], ['host', 'cast'], (show) => show.person)),
    ...some(0.15, () => field('Length', [bare], ['duration'], (show) => `${show.length} min`)),
    ...some(0.15, () => field('', ['button', 'span'], ['btn', 'more'], () => 'Lomi ren')),
    ...some(0.08, () => field('Repeat', ['i'], ['again'], () => clock(5 * random.integer(0, 280)), 0.8)),
  ];
  const zones = random.chance(0.08)
    ? [-60, 120].map((shift) =>
        field(
          '',
          [bare],
          ['zone'],
          (show) => `${clock(show.start + shift + 1440)} ${shift < 0 ? 'MEX' : 'ARG'}`,
        ),
      )
    : [];
  const texts = random.chance(0.35)
    ? [...before, ...genre, title, ...after]
    : [...before, title, ...genre, ...after];
  const times = random.chance(0.2) ? [...stop, start] : [start, ...stop, ...zones];
  return texts.toSpliced(
    random.chance(0.75) ? 0 : random.integer(texts.indexOf(title) + 1, texts.length),
    0,
    ...times,
  );
}

/** Writes one channel's programmes, in one of the ways that lists are marked up. */
function chooseListWriter(random: Random): (shows: Show[]) => string {
  const clock = random.chance(0.05)
    ? (minutes: number) => toClock(minutes).replace(':', '')
    : random.pick(CLOCKS);
  const fields = makeFields(random, clock);
  const cells = (show: Show): string[] => fields.map(({ write }) => write(show));
  const each =
    (write: (show: Show) => string, opening = '<div>', closing = '</div>') =>
    (shows: Show[]) =>
      opening + shows.map(write).join('\n') + closing;
  const head = random.chance(0.5) ? `<tr>${fields.map(({ header }) => `<th>${header}`).join('')}` : '';
  const [hasPicture, hasNote, dash] = [random.chance(0.25), random.chance(0.3), random.pick([' ', ' - '])];
  const now = random.integer(400, 1300);
  const isPast = ({ start }: Show): boolean => start < now;
  const card = (show: Show): string =>
    (hasPicture ? `<img alt="${random.pick([show.title, show.title, show.person])}">` : '') +
    cells(show).join('');
  const table = each((show) => `<tr><td>${cells(show).join('<td>')}`, `<table>${head}`, '</table>');
  return random.pick([
    each((show) => `<li>${card(show)}</li>`, '<ul>', '</ul>'),
    each((show) => `<div class="item">${card(show)}</div>`),
    each((show) => `<div class="${isPast(show) ? 'past' : 'coming'}">${card(show)}</div>`),
    random.pick([
      each(
        (show) =>
          `<div><button><i>${clock(show.start)}</i><span>${show.title}</span></button><h5>${show.episode}</h5></div>`,
      ),
      each(
        (show) =>
          `<div><h3>${show.title}</h3><dl><dt>Inicio<dd>${clock(show.start)}<dt>Fin<dd>${clock(show.start + show.length)}</dl></div>`,
      ),
      each(
        (show) =>
          `<i class="${isPast(show) ? 'past' : 'time'}">${clock(show.start)}</i><div class="${isPast(show) ? 'was' : 'what'}">${show.title}</div>`,
      ),
    ]),
    each((show) => `<article>${cells(show)[0]}<div>${cells(show).slice(1).join('')}</div></article>`),
    each(
      (show) =>
        `<div>${card(show)}</div>${hasNote ? `<div class="popup" hidden><b>${clock(show.start)}</b><p>${show.description}</p></div>` : ''}`,
    ),
    table,
    table,
    each((show) => cells(show).join('')),
    each((show) => cells(show).join('')),
    each(
      (show) => `<dt>${clock(show.start)}<dd>${show.title}${hasNote ? `<dd>${show.description}` : ''}`,
      '<dl>',
      '</dl>',
    ),
    each(
      (show) =>
        `${clock(show.start)}${dash}${show.title}<br>${hasNote ? `<i>${show.description}</i><br>` : ''}`,
      '<p>',
      '</p>',
    ),
    each((show) => `<b>${clock(show.start)}</b> ${show.title}<br>`),
    random.pick([
      each((show) => `<b>${show.title}</b> ${clock(show.start)}<br>`),
      each((show) => `<p>${show.title} (${clock(show.start)})</p>`),
      each((show) => `<p>${clock(show.start)}${dash}${show.title}</p>`),
      each((show) => `<div><i>${clock(show.start)}</i> ${show.title}`, '<section>', '</section>'),
    ]),
    random.pick([
      each(
        (show) =>
          `<div data-start="${toInstant(show.start)}" data-end="${toInstant(show.start + show.length)}"><b>${show.title}</b></div>`,
      ),
      each((show) => `<div data-time="${Date.parse(toInstant(show.start)) / 1000}">${card(show)}</div>`),
      each((show) => `<p><time datetime="${toInstant(show.start)}"></time>${show.title}</p>`),
      each((show) => `<div title="${show.title}"><i>${clock(show.start)}</i></div>`),
    ]),
  ]);
}

/** Forms in which channels share their times, or each has one programme. */
function writeGrid(random: Random, all: Show[]): { main: string; shows: Show[] } {
  const lanes = [...Map.groupBy(all, ({ channel }) => channel).values()].map((lane) =>
    lane.map((show, at) => ({ ...show, start: 1080 + 30 * at })),
  );
  const ticks = lanes[0]!.map(({ start }) => toClock(start));
  const hasEpisodes = random.chance(0.4);
  const cell = (show: Show): string => (hasEpisodes ? `<b>${show.title}</b><br>${show.episode}` : show.title);
  const join = <Item>(items: Item[], write: (item: Item, at: number) => string): string =>
    items.map(write).join('');
  const box = (text: string): string => `<div style="width:90px">${text}</div>`;
  if (random.chance(0.2)) {
    const shows = all.map((show) => ({
      ...show,
      channel: makeWords(random, 2, 3),
      start: 1170 + 15 * random.integer(0, 4),
    }));
    return {
      shows,
      main: `<table>${join(shows, (show) => `<tr><td>${show.channel}<td>${toClock(show.start)}<td><a href="/x">${show.title}</a>`)}</table>`,
    };
  }
  const main = random.pick([
    `<table><tr><td>${join(ticks, (tick) => `<th>${tick}`)}${join(lanes, (lane) => `<tr><th>${lane[0]!.channel}${join(lane, (show) => `<td>${cell(show)}`)}`)}</table>`,
    `<table><tr><td>${join(lanes, (lane) => `<th>${lane[0]!.channel}`)}${join(ticks, (tick, at) => `<tr><th>${tick}${join(lanes, (lane) => `<td>${cell(lane[at]!)}`)}`)}</table>`,
    `<div>${join(ticks, box)}</div>${join(lanes, (lane) => `<section><h4>${lane[0]!.channel}</h4><div>${join(lane, (show) => box(cell(show)))}</div></section>`)}`,
    join(
      ticks,
      (tick, at) =>
        `<h4>${tick}</h4><ol>${join(lanes, (lane) => `<li><span>${lane[at]!.channel}</span> <a href="/x">${lane[at]!.title}</a>`)}</ol>`,
    ),
    `<table>${join(ticks, (tick, at) => join(lanes, (lane, row) => `<tr>${row ? '' : `<td rowspan=${lanes.length}>${tick}`}<td>${lane[at]!.channel}<td>${lane[at]!.title}`))}</table>`,
  ]);
  return { main, shows: lanes.flat() };
}

/** Times that are no guide's: news, opening hours, tracks, prices, posts, years or picks from other channels. */
function writeOtherTimes(random: Random): string {
  const days = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');
  let minutes = random.integer(600, 1400);
  const twoDigits = (): string => String(random.integer(0, 59)).padStart(2, '0');
  const line = random.pick<(at: number) => [string, string]>([
    () => [toClock((minutes -= random.integer(3, 70))), makeWords(random, 3, 9, false)],
    (at) => [days[at % 7]!, `${random.integer(7, 10)}:00 - ${random.pick([17, 18, 20])}:00`],
    () => [makeWords(random, 1, 2), '09:00 - 18:00'],
    () => [makeWords(random, 1, 4), `${random.integer(1, 6)}:${twoDigits()}`],
    (at) => [
      makeWords(random, 1, 3),
      `${2 + 2 * at + random.integer(0, 2)}.${random.pick(['00', '50', '20', '50'])}`,
    ],
    () => [
      `${makeWords(random, 1, 1)}</b> <i>3 March 2025 at ${toClock((minutes += random.integer(3, 70)))}</i><b>`,
      `${makeWords(random, 5, 20, false)}.`,
    ],
    (at) => [String(2001 + 4 * at), makeWords(random, 1, 4, false)],
  ]);
  const lines = Array.from({ length: random.integer(3, 9) }, (_, at) => line(at));
  const write = random.pick<(one: string, other: string) => string>([
    (one, other) => `<li><b>${one}</b> <span>${other}</span></li>`,
    (one, other) => `<tr><td>${one}<td>${other}`,
    (one, other) => `${one} ${other}<br>`,
  ]);
  const html = lines.map(([one, other]) => write(one, other)).join('');
  return html.startsWith('<tr') ? `<table>${html}</table>` : `<div>${html}</div>`;
}

export function makeUpMarkup(random: Random): MadeUpPage {
  const channels = random.chance(0.7) ? 1 : random.integer(2, 4);
  const all = random.chance(0.2) ? [] : makeShows(random, channels, random.pick([2, 3, 4, 5, 6, 8, 12, 18]));
  const [write, hasPanels] = [chooseListWriter(random), random.chance(0.25)];
  const lists = [...Map.groupBy(all, ({ channel }) => channel)].map(([channel, shows], at) => {
    const half = shows.length >> 1;
    const list =
      half > 1 && random.chance(0.15)
        ? `<h3>Early</h3>${write(shows.slice(0, half))}<h3>Later</h3>${write(shows.slice(half))}`
        : write(channels === 1 && random.chance(0.04) ? shows.toReversed() : shows);
    return `<section${hasPanels && at > 0 ? ' hidden' : ''}><h2>${channel}</h2>${list}</section>`;
  });
  const { main, shows } =
    channels > 1 && all.length > 2 * channels && random.chance(0.45)
      ? writeGrid(random, all)
      : { main: lists.join(''), shows: all };
  const picks = makeShows(random, 5, 1).map(
    ({ title }) => `<p><em>${toClock(1200 + 5 * random.integer(0, 9))}</em> ${title}</p>`,
  );
  const others =
    shows.length === 0 || random.chance(0.3)
      ? writeOtherTimes(random)
      : random.chance(0.15)
        ? write(makeShows(random, 1, 4).toReversed())
        : '';
  const aside = shows.length > 0 && random.chance(0.15) ? `<aside>${picks.join('')}</aside>` : '';
  const isSaid = random.chance(shows.length > 0 ? 0.8 : 0.15);
  return {
    body: `<!doctype html><meta charset="utf-8"><title>${isSaid ? 'TV schedule' : makeWords(random, 1, 2)}</title><main>${main}<h2>${makeWords(random, 1, 2)}</h2>${others}</main>${aside}<footer><p>Call us 08:00-16:00</p></footer>`,
    url: 'https://made-up.example/',
    shows,
  };
}
