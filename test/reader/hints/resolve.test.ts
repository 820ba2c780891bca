import { describe, expect, test } from 'vitest';
import { requireHint, resolveHint } from '../../../src/reader/hints/resolve.ts';
import { openContent } from '../../../src/reader/page/open.ts';
import { pageOf } from './page.ts';

const resolve = (text, hint) => resolveHint(openContent(pageOf(text)), hint);
const texts = (text, hint) => resolve(text, hint).map((match) => match.text);
const sources = (text, hint) => resolve(text, hint).map(({ span }) => text.slice(span.start, span.end));

const TABLE = '<table><tr><th>Town<th>Rain<th>Wind<tr><td>Ash<td>1.5<td>3<tr><td>Elm<td>2.5<td>7</table>';
const CSV = 'Town;Rain;Wind\nAsh;1.5;3\nElm;2.5;7\n';
const JSON_PAGE =
  '{"towns": [{"town": "Ash", "rain": 1.5, "wind": 3}, {"town": "Elm", "rain": 2.5, "wind": 7}]}';
const XML =
  '<?xml version="1.0"?><towns><t town="Ash"><rain>1.5</rain><wind>3</wind></t><t town="Elm"><rain>2.5</rain><wind>7</wind></t></towns>';

describe('by CSS', () => {
  test('gives text, a meta tag’s content, or an attribute', () => {
    const page = '<meta itemprop="price" content="9.50"><p class="p" data-cents="950"> £9.50\n each</p>';
    expect(texts(page, { by: 'css', selector: '.p, meta' })).toEqual(['9.50', '£9.50 each']);
    expect(texts(page, { by: 'css', selector: '*', attribute: 'data-cents' })).toEqual(['950']);
  });
});

describe('by label', () => {
  test.each([
    '<p>Humidity: 64%</p><p>Wind: 3</p>',
    '<p>Wind: 3 km/h Humidity: 64% Rain: 0</p>',
    '<p>Wind 3 | Humidity 64% | Rain 0</p>',
    '<p><b>Humidity</b>: <i>64</i>% <b>Wind</b>: 3</p>',
    '<p><b>Humidity</b> 64% <b>Wind</b> 3</p>',
    '<p>Humidity:<br>64%<br>Wind:<br>3</p>',
    '<dl><dt>Wind<dd>3<dt>Humidity<dd>64%</dl>',
    '<table><tr><td>Wind<td>3<tr><td><b>HUMIDITY</b><td>:<td>64%</table>',
    '<table><tr><th>Wind<th>Humidity<tr><td>3<td>64%</table>',
    '<table><thead><tr><td>Humidity (%)<td>Wind<tbody><tr><td>64%<td>3</table>',
    '<div><p>Wind</p><p>3</p></div><div><p>Humidity</p><p>64%</p></div>',
    '<div><p>64%</p><p>Humidity</p></div><div><p>3</p><p>Wind</p></div>',
    '<p><b>64%</b><i>Humidity</i> <b>3</b><i>Wind</i></p>',
    '<p hidden>Humidity: 1%</p><p>Humidity: 64%</p>',
    '{"now": {"humidity": "64%"}}',
    '[{"name": "Wind", "value": 3}, {"name": "Humidity", "value": "64%"}]',
    '<?xml version="1.0"?><now><humidity unit="percent">64%</humidity></now>',
    'Measure,Now\nWind,3\nHumidity,64%',
  ])('%s', (page) => {
    expect(texts(page, { by: 'label', label: 'humidity' })).toEqual(['64%']);
  });

  test.each([
    '<dl><dt>Humidity<dd><dt>Wind<dd>3</dl>',
    '<p>Humidity: </p><p>Wind: 3</p>',
    '<p><b>Humidity:</b> <b>Wind:</b> 3</p>',
  ])('never takes the next label for a missing value: %s', (page) => {
    expect(texts(page, { by: 'label', label: 'Humidity' })).toEqual([]);
  });

  test('places a value that its line repeats, past entities and indentation', () => {
    const page = '<p>\n      Low:&nbsp;5&deg;, High:&nbsp;5&deg;</p>';
    expect(resolve(page, { by: 'label', label: 'High' })[0].span).toEqual({
      start: page.lastIndexOf('5'),
      end: page.indexOf('</p>'),
    });
  });

  test('keeps a time whole, and gives the place of the value alone', () => {
    expect(sources('<p>Sunrise: 06:45, Sunset: 18:02</p>', { by: 'label', label: 'Sunset' })).toEqual([
      '18:02',
    ]);
  });
});

describe('by cell', () => {
  test.each([TABLE, CSV, JSON_PAGE, XML])('%s', (page) => {
    expect(texts(page, { by: 'cell', table: 0, column: 'rain', row: 'Elm' })).toEqual(['2.5']);
    expect(texts(page, { by: 'cell', table: 0, column: 2, row: 1 })).toEqual(['3']);
    expect(texts(page, { by: 'cell', table: 0, column: 3, row: 1 })).toEqual([]);
  });

  test.each([CSV, JSON_PAGE])('gives the place in %s', (page) => {
    expect(sources(page, { by: 'cell', table: 0, column: 'Wind', row: 'Elm' })).toEqual(['7']);
  });
});

describe('by pattern', () => {
  test('reads across elements, and gives the first group', () => {
    const [match] = resolve('<p>Intro</p><p>Level is <b>4.2</b> m</p>', {
      by: 'pattern',
      pattern: 'is ([\\d.]+) m',
    });
    expect([match.text, match.element.tag]).toEqual(['4.2', 'b']);
  });

  test('falls back on the source', () => {
    expect(sources('<script>level = 4.2;</script>', { by: 'pattern', pattern: 'level = ([\\d.]+)' })).toEqual(
      ['4.2'],
    );
  });

  test('finishes where a backtracking engine would not', () => {
    expect(texts(`<p>${'a'.repeat(5000)}!</p>`, { by: 'pattern', pattern: '(a+)+b' })).toEqual([]);
  });
});

describe('by JSONPath', () => {
  test('filters, and gives the place', () => {
    expect(sources(JSON_PAGE, { by: 'jsonpath', path: '$.towns[?@.town == "Elm"].rain' })).toEqual(['2.5']);
  });

  test('has match for the whole text and search for a part', () => {
    expect(texts(JSON_PAGE, { by: 'jsonpath', path: '$.towns[?match(@.town, "l.")].wind' })).toEqual([]);
    expect(texts(JSON_PAGE, { by: 'jsonpath', path: '$.towns[?search(@.town, "l.")].wind' })).toEqual(['7']);
  });

  test('matches in linear time', () => {
    const page = JSON.stringify([{ name: `${'a'.repeat(5000)}!` }]);
    expect(texts(page, { by: 'jsonpath', path: '$[?match(@.name, "(a+)+")].name' })).toEqual([]);
  });

  test('reads data that is embedded in HTML', () => {
    const page = `<p>Hello</p><script type="application/json" id="state">${JSON_PAGE}</script>`;
    expect(texts(page, { by: 'jsonpath', path: '$..wind' })).toEqual(['3', '7']);
  });
});

describe('by example', () => {
  test('finds an amount however it is written, and prefers it on its own', () => {
    const page =
      '<aside><b>1299</b></aside><s>1.299,00 €</s><p>11.299,00 €</p><span id="it">1.299,00 €</span><br>';
    const [first, ...others] = resolve(page.replace('<p>', '<br><p>'), { by: 'example', value: '1299.00' });
    expect([first.text, first.element.attribute('id'), others.length]).toEqual(['1.299,00 €', 'it', 2]);
  });

  test('takes no part of a word or a time', () => {
    expect(texts('<p>Newsnight</p><p>20:15 The News</p>', { by: 'example', value: 'news' })).toEqual([
      'News',
    ]);
    expect(texts('<p>20:15</p>', { by: 'example', value: '15' })).toEqual([]);
  });

  test.each([CSV, JSON_PAGE, XML])('%s', (page) => {
    expect(sources(page, { by: 'example', value: '2.5' })).toEqual(['2.5']);
  });
});

test.each([
  [{ by: 'css', selector: 'p[' }, /selector/],
  [{ by: 'css', selector: '.gone' }, /^The value was not found: the selector “.gone” matches no text\.$/],
  [{ by: 'pattern', pattern: '(\\d' }, /is not valid: missing closing \)/],
  [{ by: 'pattern', pattern: '\\d(?=%)' }, /lookaheads/],
  [{ by: 'jsonpath', path: 'towns.rain' }, /must begin with \$/],
  [{ by: 'jsonpath', path: '$.[' }, /is not valid/],
  [{ by: 'cell', table: 4, column: 0, row: 0 }, /the page has 1 table/],
  [{ by: 'cell', table: 0, column: -1, row: 0 }, /whole number/],
  [{ by: 'label', label: ' ' }, /label is empty/],
  [{ by: 'example', value: '99' }, /does not show “99”/],
  [{ by: 'xpath' }, /must be css, label/],
])('says what is wrong with %j', (hint, message) => {
  expect(() => requireHint(openContent(pageOf(TABLE)), 'value', hint)).toThrow(
    expect.objectContaining({ name: 'TidemarkError', message: expect.stringMatching(message) }),
  );
});
