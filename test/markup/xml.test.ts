import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { parse, readXml, XmlReader } from '../../src/markup/index.ts';

const xml = (source) => parse(source, { xml: true });

test('keeps case, prefixes, directives and the internal subset', () => {
  const source = `<?xml version="1.0"?><!DOCTYPE Feed SYSTEM "a>[.dtd" [<!ENTITY shop "Tea]>Co"><!-- it's -->]><Feed xmlns:g="urn:g"><g:Price Unit="a&#10;b"/>&shop;</Feed>`;
  const document = xml(source);
  const [directive, doctype, feed] = document.children;
  expect([directive.type, directive.name]).toEqual(['directive', 'xml']);
  expect([doctype.name, doctype.systemId]).toEqual(['Feed', 'a>[.dtd']);
  expect(doctype.internalSubset).toBe(`<!ENTITY shop "Tea]>Co"><!-- it's -->`);
  const [price] = feed.select('g\\:Price');
  expect([price.localName, price.namespace]).toEqual(['Price', 'urn:g']);
  expect([price.attribute('Unit'), price.attribute('unit')]).toEqual(['a\nb', undefined]);
  expect(document.select('feed')).toEqual([]);
  expect(document.toHtml()).toBe(source.replace('&shop;', 'Tea]&gt;Co'));
});

test('joins CDATA to the text around it, undecoded', () => {
  const text = xml('<a><![CDATA[&amp;]]>&amp;</a>').firstChild.firstChild;
  expect([text.textContent, text.source]).toEqual(['&amp;&', '<![CDATA[&amp;]]>&amp;']);
});

test('tolerates bad XML and reports it', () => {
  const document = xml('<a><b x=1>R&D < 5</c></a><d');
  expect(document.toHtml()).toBe('<a><b x="1">R&amp;D &lt; 5</b></a>');
  expect(document.warnings.map(({ type }) => type)).toEqual(['unclosed', 'stray', 'unterminated']);
});

test('expands neither external entities nor bombs', () => {
  const levels = Array.from(
    { length: 20 },
    (_, level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`,
  );
  const document = xml(
    `<!DOCTYPE a [<!ENTITY file SYSTEM "notes.txt"><!ENTITY e0 "ha">${levels.join('')}]><a>&file;&e20;</a>`,
  );
  expect(document.textContent).toMatch(/^&file;&e\d+;/);
  expect(document.textContent.length).toBeLessThan(100);
});

test('gives the links of RSS and Atom, and text line by line', () => {
  const feed = parse('<f><link>/a</link><link href="/b"/><p>x <b>y</b> z</p></f>', {
    xml: true,
    url: 'https://example.com',
  });
  expect(feed.links.map(({ url }) => url)).toEqual(['https://example.com/a', 'https://example.com/b']);
  expect(feed.toText()).toBe('/a\nx y z');
});

test('events decode a declared encoding, and show that a file was cut off', async () => {
  const bytes = Buffer.from(
    '<?xml version="1.0" encoding="ISO-8859-1"?><tv __proto__="x">caf\xe9<progr',
    'latin1',
  );
  const [, open, ...rest] = (await Array.fromAsync(readXml(Readable.from([bytes])))).flat();
  expect(Object.entries(open.attributes)).toEqual([['__proto__', 'x']]);
  expect(rest).toEqual([
    { type: 'text', text: 'café' },
    { type: 'close', name: 'tv', implied: true },
  ]);
});

test('the reader refuses a token past its limit', () => {
  const reader = new XmlReader();
  expect(() => reader.write(`<!--${' '.repeat(33 * 1024 * 1024)}`)).toThrow('32 MB');
});
