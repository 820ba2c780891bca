import { describe, expect, test } from 'vitest';
import { parse } from '../../src/markup/index.ts';

const SOURCE = `<!DOCTYPE html><title> Tea\n shop </title><meta property="OG:Title" content="Tea">
<body><!-- stock: 4 --><ul id="teas" class="a  b">
<li data-sku="T1">Green <b>&pound;3</b></li><li>Black</li><li lang=EN>White</li></ul>
<script>var price = 3;</script><template><li>Unused</li></template></body>`;
const document = parse(SOURCE);
const [green, black, white] = document.byTag('li');
const texts = (nodes) => nodes.map((node) => node.toText());

describe('nodes', () => {
  test('siblings differ from neighbours in the document', () => {
    expect(green.nextSibling).toBe(black);
    expect(green.nextInDocument.textContent).toBe('Green ');
    expect(black.previousSibling).toBe(green);
    expect(black.previousInDocument.textContent).toBe('£3');
    expect(green.previousElementSibling).toBeUndefined();
    expect(green.parent.lastChild).toBe(white);
    expect([document.parent, document.nextSibling, white.nextSibling]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  test('each knows its place in the source', () => {
    expect([black.line, black.column, black.depth]).toEqual([4, 45, 4]);
    expect(green.source).toBe('<li data-sku="T1">Green <b>&pound;3</b></li>');
    expect(green.innerHtml).toBe('Green <b>£3</b>');
    expect(document.nodeAtOffset(SOURCE.indexOf('T1'))).toBe(green);
    expect(document.nodeAtOffset(SOURCE.indexOf('</ul>'))).toBe(green.parent);
    expect(parse('<p>a<p>b</body>').byTag('p')[0].source).toBe('<p>a');
  });

  test('an offset finds a node that error recovery moved', () => {
    const moved = parse('<table><tr><td>a</td><b>late</b></table>');
    expect(moved.nodeAtOffset(25).textContent).toBe('late');
  });

  test('attributes and tags', () => {
    expect(green.parent.classes).toEqual(['a', 'b']);
    expect([green.attribute('DATA-SKU'), green.attribute('constructor')]).toEqual(['T1', undefined]);
    expect([document.countTag('LI'), document.nthTag('li', 3), document.byTag('nothing')]).toEqual([
      3,
      undefined,
      [],
    ]);
  });
});

describe('selectors', () => {
  test.each([
    ['#teas > li:nth-child(2)', ['Black']],
    ['li:nth-last-of-type(odd)', ['Green £3', 'White']],
    ['[data-sku] ~ li, b', ['£3', 'Black', 'White']],
    ['li + li + LI[lang=en]', ['White']],
    ['body .b li:has(b)', ['Green £3']],
    ['li:not(:first-child):contains(Bl)', ['Black']],
    ['.A li, li.a, [data-sku=t1]', []],
  ])('%s', (selector, expected) => {
    expect(texts(document.select(selector))).toEqual(expected);
  });

  test(':empty is as in browsers', () => {
    expect(parse('<p> </p><p><!--a--></p><p>').select('p:empty')).toHaveLength(2);
  });

  test('within an element', () => {
    expect(green.parent.select('> *')).toHaveLength(3);
    expect(texts(green.select('ul b'))).toEqual(['£3']);
    expect(green.select(':scope b')[0].closest('ul')).toBe(green.parent);
    expect(green.closest('ul > :scope')).toBe(green);
    expect(texts(document.selectFirst('template').select('li'))).toEqual(['Unused']);
  });

  test.each(['', 'li[', 'li >', 'li::before', ':nonsense', 'li:nth-child(x)'])('refuses "%s"', (selector) => {
    expect(() => document.select(selector)).toThrow('is not a CSS selector');
  });
});

describe('search', () => {
  test('text reaches comments and scripts', () => {
    expect(document.find({ text: 'STOCK' }).type).toBe('comment');
    expect(document.find({ text: /price = \d/ }).parent.tag).toBe('script');
    expect(document.find({ tag: 'li', text: 'green £3' })).toBe(green);
  });

  test('name and value must be of one attribute', () => {
    expect(document.find({ attribute: /^data-/g, value: 't1' })).toBe(green);
    expect(document.find({ attribute: 'id', value: 'b' })).toBeUndefined();
  });

  test('source is a start tag or a leaf, as written', () => {
    expect(document.findAll({ source: 'lang=en' })).toEqual([white]);
    expect(texts(document.findAll({ source: '&pound;' }))).toEqual(['£3']);
  });

  test('next and previous stay within an element', () => {
    expect(white.findPrevious({ tag: 'li' })).toBe(black);
    expect(white.findNext({ tag: 'script' })).toBeDefined();
    expect(white.findNext({ tag: 'script' }, white.parent)).toBeUndefined();
    expect(black.findPrevious({ tag: 'b' }, black)).toBeUndefined();
  });
});

describe('toText', () => {
  test.each([
    ['<h1>A</h1>  <p>b <i> c</i>d\n</p>e', 'A\nb cd\ne'],
    ['a <br> b<br><br>c<br>', 'a\nb\n\nc'],
    ['<div>a<br></div><div>b</div>', 'a\nb'],
    ['<table><tr><td>a </td><td>b<tr><td>c</table>', 'a\tb\nc'],
    ['<pre> a\n  b</pre>c  d', ' a\n  b\nc d'],
    ['<body hidden>a<style>b</style><i hidden>c</i><i style="color:red; DISPLAY: none">d</i>', 'a'],
    ['1&nbsp;299<svg><title>icon</title></svg><noscript> €</noscript>', '1 299 €'],
  ])('%j', (html, expected) => {
    expect(parse(html).toText()).toBe(expected);
  });

  test('hidden text on request', () => {
    expect(parse('a<i hidden>b</i>').toText({ includeHidden: true })).toBe('ab');
  });
});

describe('the parts of a page', () => {
  const url = 'https://example.com/a/b';

  test('title, meta and comments', () => {
    expect([document.title, document.meta.get('og:title')]).toEqual(['Tea shop', 'Tea']);
    expect(texts(document.comments)).toEqual(['stock: 4']);
    expect(parse('<svg><title>icon').title).toBe('');
  });

  test('links and images resolve against base', () => {
    const page = parse(
      '<base href="../c/"><a href=" d ">D</a><a>no</a><a href="http://">bad</a><img src=e alt=E>',
      { url },
    );
    expect(page.links.map((link) => link.url)).toEqual(['https://example.com/c/d', 'http://']);
    expect(page.images).toMatchObject([{ url: 'https://example.com/c/e', alt: 'E' }]);
    expect(parse('<a href=d>').links[0].url).toBe('d');
  });

  test('forms own their fields, in a table and by id too', () => {
    const { forms } = parse(
      `<form id=f method=POST><input name=q value=tea><select name=s><option>A<option selected value=b>B</select></form>
      <table><form action=go><tr><td><input type=checkbox name=c checked></form></table>
      <textarea form=f name=t>hi</textarea><input name=loose>`,
      { url },
    );
    expect(
      forms.map(({ action, method, fields }) => [
        action,
        method,
        fields.map(({ name, value }) => `${name}=${value}`),
      ]),
    ).toEqual([
      [url, 'post', ['q=tea', 's=b', 't=hi']],
      ['https://example.com/a/go', 'get', ['c=on']],
    ]);
  });
});
