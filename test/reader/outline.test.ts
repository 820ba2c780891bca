import { describe, expect, test } from 'vitest';
import { outlineOf } from '../../src/reader/outline/outline.ts';
import { hintAt } from '../../src/reader/outline/point.ts';
import { learn } from '../../src/index.ts';
import { pageOf } from './hints/page.ts';

const runsOf = (outline) => outline.blocks.flatMap((block) => block.runs);
const shown = (outline) =>
  outline.blocks.map(({ type, runs }) => {
    const texts = runs.map(
      ({ text, field, opensCell }) => (opensCell ? '|' : '') + (field ? `[${field}:${text}]` : text),
    );
    return `${type} ${texts.join('')}`;
  });
const placeOf = (source, text) => ({
  field: 'it',
  start: source.indexOf(text),
  end: source.indexOf(text) + text.length,
});

describe('the outline', () => {
  test('shows headings, lines and rows, and marks just the value', () => {
    const html =
      '<h1>Now &amp; next</h1><script>x()</script><p>It is 64% humid</p><table><tr><td>Ash<td><b>3</b> mm</table>';
    expect(shown(outlineOf(pageOf(html), [placeOf(html, '64%')]))).toEqual([
      'heading Now & next',
      'text It is [it:64%] humid',
      'row |Ash|3 mm',
    ]);
  });

  test('lays out JSON, CSV and XML', () => {
    const json = '{"wind":{"speed":7}}';
    const outline = outlineOf(pageOf(json), [placeOf(json, '7')]);
    expect(shown(outline)).toEqual(['code wind: ', 'code speed: [it:7]']);
    expect(outline.blocks.map(({ indent }) => indent)).toEqual([0, 1]);
    const csv = 'Town,Rain\nAsh,3\nElm,7';
    expect(shown(outlineOf(pageOf(csv), [placeOf(csv, '7')]))).toEqual([
      'row |Town|Rain',
      'row |Ash|3',
      'row |Elm|[it:7]',
    ]);
    expect(shown(outlineOf(pageOf('<?xml version="1.0"?><now at="9"><wind>7</wind></now>')))).toEqual([
      'code now: ',
      'code at: 9',
      'code wind: 7',
    ]);
  });

  test('shows a value from structured data with its source', () => {
    const html = '<script type="application/ld+json">{"price": "9.50"}</script><p>Kettle</p>';
    expect(shown(outlineOf(pageOf(html), [placeOf(html, '9.50')]))[0]).toMatch(
      /^code .*"price": "\[it:9.50\]/,
    );
  });

  test('keeps to the surroundings of the marks in a long page', () => {
    const html = `${'<p>before</p>'.repeat(4000)}<p>here</p>${'<p>after</p>'.repeat(4000)}`;
    const lines = shown(outlineOf(pageOf(html), [placeOf(html, 'here')]));
    expect(lines.length).toBeLessThan(1510);
    expect(lines).toContain('text [it:here]');
    expect([lines[0], lines.at(-1)]).toEqual(['gap 3250 lines left out', 'gap 3251 lines left out']);
  });
});

describe('pointing', () => {
  const pointAt = (page, text) =>
    hintAt(page, runsOf(outlineOf(page)).findLast((run) => run.text.trim() === text).start);

  test.each([
    ['<ul><li>Wind <b>7</b><li>Rain <b>7</b></ul>', '7', { Rain: 7 }],
    ['<p>Wind: 3 km/h, Humidity: 64%, Rain: 0</p>', '64%', { Humidity: 64 }],
    ['{"towns": [{"name": "Ash", "rain": 7}, {"name": "Elm", "rain": 8}]}', '8', { rain: 8 }],
    ['Town,Rain,Wind\nAsh,7,1\nElm,7,2', '7', { 'Elm Rain': 7 }],
    ['<?xml version="1.0"?><now><wind speed="7" gust="9"/></now>', '9', { gust: 9 }],
  ])('teaches a value in %s', (source, text, record) => {
    const page = pageOf(source);
    expect(learn(page, 'value', { fields: { value: pointAt(page, text) } }).records).toEqual([record]);
  });

  test('names an item of a JSON list, so that the order may change', () => {
    const page = pageOf('{"towns": [{"name": "Ash", "rain": 7}, {"name": "Elm", "rain": 8}]}');
    expect(pointAt(page, '8')).toEqual({ by: 'jsonpath', path: '$.towns[?@.name=="Elm"].rain' });
  });

  test('tells a time from the title on its line', () => {
    const page = pageOf('<p>20:15 Harbour Lights<br>21:00 Late News</p>');
    expect([pointAt(page, '21:00'), pointAt(page, 'Late News')]).toEqual([
      { by: 'example', value: '21:00' },
      { by: 'example', value: 'Late News' },
    ]);
  });

  test('takes the whole of a price that is written in parts', () => {
    const page = pageOf('<p class="price"><i>£</i><b>12</b><i>.99</i></p>');
    expect(pointAt(page, '12')).toEqual({ by: 'css', selector: 'p.price' });
  });

  test.each([3, -1, 9999])('refuses offset %i', (offset) => {
    expect(() => hintAt(pageOf('<script>x()</script><p>a</p>'), offset)).toThrow('no value at that place');
  });
});
