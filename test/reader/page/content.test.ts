import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { open } from './data/open.ts';

describe('format', () => {
  test.each([
    ['<!DOCTYPE html><p>Hi', 'application/json', 'html'],
    ['<?xml version="1.0"?><html><body/></html>', 'text/xml', 'html'],
    ['<shop-card><span>9</span></shop-card>', undefined, 'html'],
    ['<tr><td>20:15</td></tr>', undefined, 'html'],
    ['Just some words.', undefined, 'html'],
    ['[Sale] Kettle, now 9.99', 'text/plain', 'html'],
    ['\ufeff <?xml version="1.0"?><tv/>', 'text/html', 'xml'],
    ['<schedule><item/></schedule>', undefined, 'xml'],
    ['<?xml version="1.0"?><a><![CDATA[<html><body>]]></a>', undefined, 'xml'],
    ['{"a":"<html>"}', 'text/html', 'json'],
    ['\n[1, 2]', undefined, 'json'],
    ['jQuery12_3({"a":1});', 'text/javascript', 'json'],
    ['Price list\nname;price\nKettle;9,99\nPan;12,00\n', undefined, 'csv'],
    ['name\nKettle\n', 'text/csv', 'csv'],
  ])('%j served as %s is %s', (body, contentType, format) => {
    expect(open(body, { contentType }).format).toBe(format);
  });

  test.each([
    [Buffer.from('%PDF-1.7\n'), 'a PDF'],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10]), 'an image'],
    [gzipSync('hello'), 'a compressed file'],
    [Buffer.from([1, 2, 3, 0, 0, 0, 7, 8]), 'a binary file'],
  ])('names what is not text', (body, binary) => {
    expect(open(body, { contentType: 'text/html' })).toMatchObject({ format: 'binary', binary, text: '' });
  });

  test('UTF-16 is text', () => {
    expect(open(Buffer.from('\ufeff{"a":"é"}', 'utf16le')).json).toEqual({ a: 'é' });
  });
});

describe('json', () => {
  test.each([
    'cb({"a":1});',
    `/**/ typeof cb === 'function' && cb({"a":1});`,
    `)]}',\n{"a":1}`,
    'var guide = {a: 1,};',
    '// exported today\n{"a":1}',
    '```json\n{"a":1}\n```',
    JSON.stringify('{"a":1}'),
  ])('unwraps %s', (body) => {
    expect(open(body).json).toEqual({ a: 1 });
  });

  test('reads JSON Lines', () => {
    expect(open('{"a":1}\r\n{"a":2}\r\n').json).toEqual([{ a: 1 }, { a: 2 }]);
  });

  test.each(['[{"a":1},{"a":12', '[{"a":1},', '{"a":1}\n{"a":'])('is undefined when cut off: %s', (body) => {
    expect(open(body).json).toBeUndefined();
  });

  test('a meta tag inside a string does not choose the encoding', () => {
    expect(open('{"a":"<meta charset=latin1>é"}').json).toEqual({ a: '<meta charset=latin1>é' });
  });

  test('shows XML as data', () => {
    expect(open('<?xml version="1.0"?><a x="1"><b>hi</b><b k="v"><![CDATA[1 < 2]]></b></a>').json).toEqual({
      a: [{ '@x': '1', b: ['hi', { '@k': 'v', '#text': '1 < 2' }] }],
    });
  });
});
