import { describe, expect, test } from 'vitest';
import { each, items, learn, open, spans, starts, table } from './pages.ts';
import { learnGuide } from '../reader.ts';

const EVENING = [
  '18:00|Tide Tables',
  '19:30|Net Menders',
  '21:00|The Long Pier',
  '23:15|Foghorn',
  '00:30|Night Ferry',
];
const EXPECTED = [
  '10 18:00 Tide Tables',
  '10 19:30 Net Menders',
  '10 21:00 The Long Pier',
  '10 23:15 Foghorn',
  '11 00:30 Night Ferry',
];
const rows = (template) => each(EVENING, template);
const STORY = 'sees a crew of volunteers put to sea in the worst weather for forty years.';
const epoch = (time) => Date.parse(`2026-06-${time < '06' ? 11 : 10}T${time}Z`) / 1000;

describe('the same evening is read from', () => {
  test.each(
    Object.entries({
      'a list': items(EVENING),
      'a table': table(EVENING, 'Time|Programme'),
      'a table with the title first': table(EVENING.map((line) => line.split('|').reverse().join('|'))),
      'a definition list': `<dl>${rows((time, title) => `<dt>${time}</dt><dd>${title}</dd>`)}</dl>`,
      'lines of text': `<p>${rows((time, title) => `${time} - ${title}<br>`)}</p>`,
      'lines with the time last': `<p>${rows((time, title) => `<b>${title}</b> ${time}<br>`)}</p>`,
      'times in brackets after titles': `<ul>${rows((time, title) => `<li>${title} (${time})</li>`)}</ul>`,
      'preformatted text': `<pre>${rows((time, title) => `${time}\t${title}`)}</pre>`,
      'one running paragraph': `<p>${rows((time, title) => `${time.replace(':', '.')} ${title}.`)}</p>`,
      'headings and paragraphs': rows(
        (time, title) => `<h4>${time}</h4><h3>${title}</h3><p>${title} ${STORY}</p>`,
      ),
      'titles above their times': `<div>${rows((time, title) => `<h3>${title}</h3><div>${time}</div>`)}</div>`,
      'pairs of table rows': `<table>${rows((time, title) => `<tr><td>${time}<td>${title}<tr><td><td>${title} ${STORY}`)}</table>`,
      'cards with labels': rows(
        (time, title) => `<div><h3>${title}</h3><p>Starts at ${time}</p><button>Remind me</button></div>`,
      ),
      'French times': rows(
        (time, title) => `<div><i>${time.replace(':', 'h').replace('h00', 'h')}</i><p>${title}</p></div>`,
      ),
      'times cut up by markup': rows(
        (time, title) =>
          `<div><p><b>${time.slice(0, 2)}</b>:<sup>${time.slice(3)}</sup></p><p>${title}</p></div>`,
      ),
      'hours and minutes with no colon': rows(
        (time, title) => `<div><p><b>${time.slice(0, 2)}</b><i>${time.slice(3)}</i></p><p>${title}</p></div>`,
      ),
      'four digits': table(EVENING.map((line) => line.replace(':', ''))),
      'times with seconds': table(EVENING.map((line) => line.replace('|', ':00|'))),
      'Arabic digits': items(EVENING.map((line) => line.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]))),
      'full dates in each row': table(EVENING.map((line) => `2026-06-${line < '06' ? 11 : 10} ${line}`)),
      'ISO times as text': table(
        EVENING.map((line) =>
          line.replace(/^[\d:]+/, (time) =>
            new Date(epoch(time) * 1000 + 7.2e6).toISOString().replace('.000Z', '+02:00'),
          ),
        ),
      ),
      'times in attributes alone': rows(
        (time, title) => `<div data-start="${epoch(time)}"><span></span><b>${title}</b></div>`,
      ),
      'empty time elements': rows(
        (time, title) =>
          `<p><time datetime="${new Date(epoch(time) * 1000).toISOString()}"></time>${title}</p>`,
      ),
      'titles in tooltips alone': rows((time, title) => `<div title="${title}"><span>${time}</span></div>`),
      'titles cut short': rows(
        (time, title) => `<p><i>${time}</i><a title="${title}">${title.slice(0, 6)}...</a></p>`,
      ),
      'titles as pictures': rows(
        (time, title) => `<div><img src="a.jpg" alt="${title}"><span>${time}</span></div>`,
      ),
      'a row of times above one of titles': `<table><tr>${rows((time) => `<td>${time}`)}<tr>${rows((_, title) => `<td>${title}`)}</table>`,
      'copies for wide and narrow screens': items(EVENING) + items(EVENING),
      'a list followed by a pop-up for each row':
        items(EVENING) + rows((time, title) => `<section><h4>${title}</h4><i>${time}</i></section>`),
      'hours and minutes in two cells': table(EVENING.map((line) => line.replace(':', '|'))),
      'rows that are never closed': rows((time, title) => `<div><b>${time}</b> ${title}`),
      'a table with a last row that is no programme': table([...EVENING, '05:42|Page last updated']),
      'microdata alone': rows(
        (time, title) =>
          `<div itemscope><meta itemprop="startDate" content="${new Date(epoch(time) * 1000).toISOString()}"><b>${title}</b></div>`,
      ),
      'twelve-hour times under "Tonight"': `<h2>Tonight</h2>${items(EVENING.map((line) => line.replace(/^\d\d/, (hour) => String(hour % 12 || 12))))}`,
      'parts of the day': `<h2>Evening</h2>${items(EVENING.slice(0, 4))}<h2>Overnight</h2>${items(EVENING.slice(4))}`,
      'a list with one row picked out': items(EVENING).replace(
        /<li><span>21:00.*/,
        '<li><div><em>21:00</em><h3>The Long Pier</h3></div></li>',
      ),
      'a list under an "on now" box': `<h2>On now</h2>${items([EVENING[1]])}<h2>Full listings</h2>${items(EVENING)}`,
      'a list under a "now and next" box': `<section><h2>Now and next</h2>${items(EVENING.slice(1, 3))}</section><section>${items(EVENING)}</section>`,
      'a table whose first row is on now': table([EVENING[2], ...EVENING]),
      'a list beside other channels': `${items(EVENING)}<aside><h3>Elsewhere</h3>${each(['20:00|Quiz', '20:00|Golf', '19:45|Opera', '20:10|Cops', '19:00|Bake', '20:00|Maps'], (time, title) => `<p><b>${time}</b> ${title}</p>`)}</aside>`,
      'a list with an advert that has a time': items(EVENING.toSpliced(2, 0, '20:00|Advertisement')),
      'titles with badges in brackets': items(
        EVENING.map((line, at) => line + ['', ' (R)', ' [HD]'][at % 3]),
      ),
      'titles after badges': rows(
        (time, title) =>
          `<p><span>${time}</span>${time > '20' ? '<span>NEW</span>' : ''}<span>${title}</span></p>`,
      ),
    }),
  )('%s', (_, main) => {
    expect(starts(learn(main))).toEqual(EXPECTED);
  });

  test('a plain text file', () => {
    expect(
      starts(
        learnGuide(
          open(
            rows((time, title) => `${time} ${title}`),
            { contentType: 'text/plain' },
          ),
        ),
      ),
    ).toEqual(EXPECTED);
  });

  test('table rows with no table around them', () => {
    const html = rows((time, title) => `<tr><td>${time}</td><td>${title}</td><td>Drama</td></tr>`);
    expect(starts(learnGuide(open(html)))).toEqual(EXPECTED);
  });

  test('HTML inside JSON', () => {
    expect(starts(learnGuide(open(JSON.stringify({ html: items(EVENING) }))))).toEqual(EXPECTED);
  });
});

test('no row of a long table is left out', () => {
  const lines = Array.from(
    { length: 100 },
    (_, at) => `${new Date(at * 600_000).toISOString().slice(11, 16)}|Part x${at}`,
  );
  expect(learn(table(lines.map((line) => `Harbour One|${line}`))).records).toHaveLength(100);
});

describe('stops', () => {
  const SHOWS = [
    '18:00|18:45|Tide Tables',
    '19:00|20:30|Net Menders',
    '20:30|23:50|The Long Pier',
    '23:50|00:20|Foghorn',
  ];
  const LENGTHS = [45, 90, 200, 30];
  const shows = (template) => SHOWS.map((line, at) => template(...line.split('|'), LENGTHS[at]));
  const asClock = (minutes) => `0${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}:00`;

  test.each(
    Object.entries({
      'a range': items(shows((start, stop, title) => `${start} – ${stop}|${title}`)),
      'a range in two elements': items(
        shows((start, stop, title) => `<time>${start}</time> - <time>${stop}</time>|${title}`),
      ),
      'a column after the start': table(SHOWS),
      'a column after the title': table(shows((start, stop, title) => `${start}|${title}|${stop}`)),
      'a column before the start': table(shows((start, stop, title) => `${stop}|${start}|${title}`)),
      'a like element': shows(
        (start, stop, title) => `<div><div>${start}</div><div>${stop}</div><div>${title}</div></div>`,
      ).join(''),
      words: shows(
        (start, stop, title) => `<div><b>${start}</b><h3>${title}</h3><i>until ${stop}</i></div>`,
      ).join(''),
      'a length in words': table(shows((start, _, title, length) => `${start}|${title}|${length} min`)),
      'a length after the title': items(
        shows((start, _, title, length) => `${start}|${title} (${length} min)`),
      ),
      'a length after the time': items(
        shows((start, _, title, length) => `${start} (${length} min)|${title}`),
      ),
      'a length as a bare number': table(shows((start, _, title, length) => `${start}|${title}|${length}`)),
      'a length as a clock': table(
        shows((start, _, title, length) => `${start}|${title}|${asClock(length)}`),
      ),
      'an attribute': shows(
        (start, stop, title) =>
          `<p data-end="${epoch(stop)}" data-start="${epoch(start)}"><b>${start}</b> ${title}</p>`,
      ).join(''),
    }),
  )('come from %s', (_, main) => {
    expect(spans(learn(main))).toEqual([
      '10 18:00 to 10 18:45 Tide Tables',
      '10 19:00 to 10 20:30 Net Menders',
      '10 20:30 to 10 23:50 The Long Pier',
      '10 23:50 to 11 00:20 Foghorn',
    ]);
  });

  test('are not taken from a column for another zone', () => {
    const main = table(
      ['6:00 PM|9:00 PM|Tide Tables', '7:00 PM|10:00 PM|Net Menders', '7:30 PM|10:30 PM|Foghorn'],
      'West|East|Show',
    );
    expect(spans(learn(main))[0]).toBe('10 18:00 to 10 19:00 Tide Tables');
  });
});

test('short lists of short titles under "AM" and "PM" are one day', () => {
  const main = `<h3>AM</h3>${items(['6:00|Gulls', '9:00|News'])}<h3>PM</h3>${items(['1:00|Maps', '7:00|Quiz'])}`;
  expect(starts(learn(main))).toEqual(['10 06:00 Gulls', '10 09:00 News', '10 13:00 Maps', '10 19:00 Quiz']);
});

test('a range may give only the hour of its start', () => {
  expect(spans(learn('<p>6–7pm Gulls<br>7–8.30pm Foghorn<br>8.30–10pm Slipway</p>'))).toEqual([
    '10 18:00 to 10 19:00 Gulls',
    '10 19:00 to 10 20:30 Foghorn',
    '10 20:30 to 10 22:00 Slipway',
  ]);
});

describe('titles', () => {
  test('may look like times, lengths, dates or badges', () => {
    const titles = [
      'Today',
      '60 Minutes',
      'News at 10:00',
      '1917',
      'Live',
      'Net Menders',
      'The Long Pier',
      'Foghorn',
      'Tide Tables',
    ];
    const { records } = learn(items(titles.map((title, at) => `${10 + at}:00|${title}`)));
    expect(records.map(({ title }) => title)).toEqual(titles);
  });

  test('are told from more varied episode names', () => {
    const main = each(
      ['18:00|Gulls|The Nest', '18:30|Gulls|First Flight', '19:00|Gulls|Chips', '19:30|Foghorn|Pilot'],
      (time, title, episode) =>
        `<div><i>${time}</i><h3>${title}</h3><p class="episode-title">${episode}</p></div>`,
    );
    expect(learn(main).records[1]).toMatchObject({ title: 'Gulls', episode: 'First Flight' });
  });

  test('come with their episode, category, description and link', () => {
    const main = rows(
      (time, title) =>
        `<article><time>${time}</time><span>Drama</span><h3><a href="javascript:show(12)">${title}</a></h3><span>S2 E4</span><p>${title} ${STORY}</p></article>`,
    );
    expect(learn(main).records[0]).toEqual({
      channel: 'Harbour One',
      start: '2026-06-10T18:00:00Z',
      stop: '2026-06-10T19:30:00Z',
      title: 'Tide Tables',
      episode: 'S2 E4',
      season: 2,
      episodeNumber: 4,
      category: 'Drama',
      description: `Tide Tables ${STORY}`,
      url: 'javascript:show(12)',
    });
  });
});

describe('a timetable that gives each hour once', () => {
  const HOURS = [
    '05|00 Tide Tables|30 Net Menders',
    '06|15 The Long Pier',
    '07|00 Foghorn|45 Gulls',
    '08|10 Night Ferry',
  ];
  const expected = [
    '10 05:00 Tide Tables',
    '10 05:30 Net Menders',
    '10 06:15 The Long Pier',
    '10 07:00 Foghorn',
    '10 07:45 Gulls',
    '10 08:10 Night Ferry',
  ];

  test('with minutes beside each title', () => {
    const entry = (show) => `<div><span>${show.slice(0, 2)}</span><a href="/p">${show.slice(3)}</a></div>`;
    const main = each(
      HOURS,
      (hour, ...shows) => `<tr><th>${hour}時</th><td>${shows.map(entry).join('')}</td></tr>`,
    );
    expect(starts(learn(`<table>${main}</table>`))).toEqual(expected);
  });
});
