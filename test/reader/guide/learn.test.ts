import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { each, items, learn, open, site, starts, table } from './listing/pages.ts';
import { learnGuide } from './reader.ts';

const SHOWS = ['18:00|Tide Tables', '19:30|Net Menders', '21:00|The Long Pier', '22:15|Foghorn'];

describe('no guide is found in', () => {
  const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
  test.each(
    Object.entries({
      'opening hours': table(DAYS.map((day, at) => `${day}|${7 + at}:00 – 18:00`)),
      'opening hours in lines': `<p>${DAYS.map((day, at) => `${day}: ${7 + at}:00 – 18:00<br>`).join('')}</p>`,
      'the hours of several shops': table(
        ['Leith', 'Perth', 'Oban', 'Ayr', 'Wick'].map((shop) => `${shop}|09:00 – 17:30`),
      ),
      'a news list': items([
        '17:42|Bridge shut by gales',
        '16:05|Council backs new pier',
        '14:30|Trawler towed home',
        '11:17|Seal count rises',
        '09:00|Ferry fares frozen',
      ]),
      comments: each(
        ['09:12|Ann', '09:47|Bob', '10:31|Cy', '12:08|Di', '13:56|Ed'],
        (time, name) =>
          `<div><b>${name}</b><i>10 June 2026 at ${time}</i><p>I quite agree with ${name}.</p></div>`,
      ),
      'a track list': table([
        'Intro|1:12',
        'Salt Air|3:45',
        'Undertow|4:20',
        'Low Tide|3:05',
        'Beacon|5:31',
        'Outro|2:10',
      ]),
      'a price list': table(
        ['Tea|2.50', 'Soup|4.20', 'Pie|6.50', 'Cod and chips|9.00', 'Crab|12.50', 'Lobster|19.00'],
        'Dish|Price',
      ),
      'a list of years': table(['2005|Founded', '2010|First shop', '2015|Second shop', '2020|Web shop']),
      'prose that tells a time': '<p>The doors open at 19:00, and the band plays from 20:30.</p>',
      'an empty page': '',
    }),
  )('%s', (_, main) => {
    const learned = learnGuide(open(site(main, 'Harbour'), { url: 'https://harbour.example/' }));
    expect(starts(learned)).toEqual([]);
    expect(learned.status).toBe('empty');
  });
});

describe('findings', () => {
  test('give the places of each start and title', () => {
    const html = site(`<p>${each(SHOWS, (time, title) => `${time} ${title}<br>`)}</p>`);
    const places = learnGuide(open(html)).places.map(
      ({ field, start, end }) => `${field} ${html.slice(start, end)}`,
    );
    expect(places.slice(0, 4)).toEqual([
      'start 18:00',
      'title Tide Tables',
      'start 19:30',
      'title Net Menders',
    ]);
  });

  test('have a recipe with no date or channel in it', () => {
    const { recipe } = learn(`<h1>Harbour One</h1><h2>10 June 2026</h2>${items(SHOWS)}`);
    expect(JSON.stringify(recipe)).not.toMatch(/Harbour|June|2026/);
  });
});

describe('teaching', () => {
  const main = each(
    SHOWS,
    (time, title) =>
      `<div><i>${time}</i><h3>With ${title.split(' ').at(-1)} Smith</h3><p class="x">${title}</p></div>`,
  );
  const example = (value) => ({ by: 'example', value });

  test.each([
    { start: example('19:30'), title: example('Net Menders') },
    { title: { by: 'css', selector: 'p.x' } },
  ])('takes the title that is pointed at: %j', (fields) => {
    expect(learn(main).records[0].title).toBe('With Tables Smith');
    expect(learn(main, {}, { fields }).records.map(({ title }) => title)).toEqual(
      SHOWS.map((show) => show.slice(6)),
    );
  });

  test('takes the list that is pointed at', () => {
    const radio = table(['06:00|Shipping', '07:00|Shanties']);
    expect(
      starts(learn(items(SHOWS) + `<aside>${radio}</aside>`, {}, { fields: { start: example('07:00') } })),
    ).toEqual(['10 06:00 Shipping', '10 07:00 Shanties']);
  });

  test('says when a hint leads nowhere', () => {
    expect(() => learn(main, {}, { fields: { title: example('Darts') } })).toThrow('does not show “Darts”');
  });
});

describe('a page that also embeds its guide as data', () => {
  const script = (shows) => {
    const programmes = shows.map((show) => ({
      title: show.slice(6),
      startTime: `2026-06-10T${show.slice(0, 5)}:00Z`,
      duration: 60,
    }));
    return `<script type="application/json">${JSON.stringify({ schedule: programmes })}</script>`;
  };

  test('is surer when both agree', () => {
    expect(learn(items(SHOWS) + script(SHOWS)).confidence).toBeGreaterThan(learn(items(SHOWS)).confidence);
  });

  test('is read from the data when that has more', () => {
    expect(starts(learn(items(SHOWS.slice(0, 2)) + script(SHOWS)))).toHaveLength(4);
  });
});

test('any jumble of tags and times is read without a failure', async () => {
  const tags = '<table>|<tr>|<td>|<th>|</table>|<div>|</div>|<li>|<b>|</b>|<br>|<pre>|<h2>|</h2>';
  const attributes =
    '<td rowspan=3>|<td colspan=2>|<img alt=One>|<p data-start=1781114400>|<p class=a>|<i class=b>';
  const texts = '20:00 |9pm|21:15|05|06|07|30| - |Gulls|Foghorn|Monday|11 June|Today';
  const part = fc.constantFrom(...`${tags}|${attributes}|${texts}`.split('|'));
  await fc.assert(
    fc.property(fc.array(part, { maxLength: 60, size: 'max' }), (parts) => {
      const { records = [] } = learn(parts.join(''));
      expect(records.filter(({ start, stop, title }) => !title || (stop !== null && stop <= start))).toEqual(
        [],
      );
    }),
    { seed: 5, numRuns: 400 },
  );
});
