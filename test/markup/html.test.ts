import { describe, expect, test } from 'vitest';
import { decode, parse } from '../../src/markup/index.ts';

const body = (html) => parse(html).body.innerHtml;

describe('tree construction', () => {
  test.each([
    [
      'implied end tags',
      '<ul><li>tea<li>jam</ul><p>a<p>b',
      '<ul><li>tea</li><li>jam</li></ul><p>a</p><p>b</p>',
    ],
    ['implied table parts', '<table><td>9</table>', '<table><tbody><tr><td>9</td></tr></tbody></table>'],
    ['text outside any cell', 'Sale<table> now</table>', 'Sale now<table></table>'],
    ['formatting across a block', '<em>was<div>£5</em>£4</div>', '<em>was</em><div><em>£5</em>£4</div>'],
    ['formatting reopened', '<p><u>tea<p>jam', '<p><u>tea</u></p><p><u>jam</u></p>'],
    [
      'markup in a select',
      '<select><option><b>Red</b></select>',
      '<select><option><b>Red</b></option></select>',
    ],
    ['SVG names', '<svg viewbox="0"><clippath/></svg>', '<svg viewBox="0"><clipPath></clipPath></svg>'],
    [
      'a script that writes a script',
      '.<script><!--<script></script>--></script>!',
      '.<script><!--<script></script>--></script>!',
    ],
    ['references', '<a href="?a=1&copy=2">&pound5 &#x20AC;', '<a href="?a=1&amp;copy=2">£5 €</a>'],
    ['line ends', '<pre>\r\na\r\nb\rc</pre>', '<pre>a\nb\nc</pre>'],
    ['an empty end tag in a text area', '<textarea></>\n</textarea>', '<textarea>&lt;/&gt;\n</textarea>'],
    ['an empty end tag in table text', '<table> </>x</table>', ' x<table></table>'],
    [
      'duplicate attributes',
      "<i ID=a id=b title='<\"&nbsp;>'>",
      '<i id="a" title="&lt;&quot;&nbsp;&gt;"></i>',
    ],
  ])('%s', (_, html, expected) => {
    expect(body(html)).toBe(expected);
  });

  test('a repeated body tag adds only new attributes', () => {
    expect(parse('<body id=a><body id=b class=c>').body.outerHtml).toBe('<body id="a" class="c"></body>');
  });

  test('fragments take their context into account', () => {
    expect(parse('tea <b>jam', { fragment: true }).toHtml()).toBe('tea <b>jam</b>');
    expect(parse('<td>1', { fragment: 'tbody' }).toHtml()).toBe('<tr><td>1</td></tr>');
    expect(parse('<td>1', { fragment: 'div' }).toHtml()).toBe('1');
  });

  test('refuses what is neither text nor bytes', () => {
    expect(() => parse(undefined)).toThrow('string or a Uint8Array');
  });
});

describe('awkward input', () => {
  test('nesting past the limit is flattened, with a warning, and what follows keeps its place', () => {
    const document = parse(`<div id=main>${'<div>'.repeat(700)}x${'</div>'.repeat(700)}<p>after</div>`);
    expect(Math.max(...document.byTag('div').map(({ depth }) => depth))).toBe(512);
    expect(document.countTag('div')).toBe(701);
    expect(document.selectFirst('#main > p').textContent).toBe('after');
    expect(document.warnings.map(({ type }) => type)).toEqual(['too-deep']);
  });

  test.each(['<b>', '<table><td>', '<template>', '<svg><g>', '<a><div>', '<select><object>'])(
    'keeps the text after 3,000 %s',
    (tags) => {
      expect(parse(`${tags.repeat(3000)}end`).find({ text: 'end' }).depth).toBeLessThan(520);
    },
  );

  test('reopened formatting makes nodes in proportion to the source', () => {
    const html = Array.from({ length: 3000 }, (_, id) => `<p><b id=${id}>x</p>`).join('');
    expect(parse(html).nodeCount).toBeLessThan(html.length);
  });
});

describe('decoding', () => {
  const latin = (text) => Buffer.from(text, 'latin1');

  test.each([
    ['UTF-8 by default', Buffer.from('<p>€5'), undefined],
    ['the header', latin('<p>\x805'), 'text/html; Charset="ISO-8859-1"'],
    ['a late meta', latin(`<!--${' '.repeat(5000)}--><meta charset=iso-8859-15><p>\xa45`), undefined],
    ['a multi-byte encoding', latin('<meta charset=euc-kr><p>\xa2\xe65'), undefined],
    ['a byte order mark over the header', Buffer.from('\uFEFF<p>€5', 'utf16le'), 'text/html; charset=koi8-r'],
  ])('%s', (_, bytes, contentType) => {
    expect(parse(bytes, { contentType }).toText()).toBe('€5');
  });

  const cyrillic = (text) =>
    latin(text.replace(/[А-я]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 0x350)));
  const inPage = (text) =>
    `<html><head><title>Shop</title></head><body><div class="product-details">${text}</div>`;

  test.each([
    [inPage('Электрический чайник из нержавеющей стали, в наличии на складе'), cyrillic],
    ['Товар;Цена\nПесок строительный, мешок;120\nКраска белая для потолка;450', cyrillic],
    ['Item,Price\nSteel kettle,£24.00\nCrème brûlée dish,£15.50', latin],
  ])('a legacy encoding that nothing declares: %s', (text, encode) => {
    expect(decode(encode(text))).toBe(text);
  });

  test('UTF-8 with a stray byte, or cut off within a character, stays UTF-8', () => {
    const text = inPage('Чайник из стали, 2490 ₽, в наличии на складе');
    expect(decode(Buffer.concat([Buffer.from(text), latin('\xa9 Shop')]))).toBe(`${text}\ufffd Shop`);
    expect(decode(Buffer.from('5 €').subarray(0, -1))).toBe('5 \ufffd');
  });

  test('the XML declaration', () => {
    expect(decode(latin('<?xml version="1.0" encoding="ISO-8859-1"?><a>\xe9</a>'), { xml: true })).toContain(
      'é',
    );
  });
});
