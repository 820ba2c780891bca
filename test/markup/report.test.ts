import { expect, test } from 'vitest';
import { parse } from '../../src/markup/index.ts';

const faults = (html) => parse(html).warnings.map(({ type, line, column }) => `${type} ${line}:${column}`);

test.each([
  '<!DOCTYPE html><html><head><title>a</title><script>b</script></head><body><p>c</p></body></html>',
  '<ul><li>a<li>b</ul><table><tr><td>c<td>d</tbody></table><p>e<br/>',
  '<my-price></my-price><svg><path/><g></g></svg><select><option>a</select><form></form>',
  '<table><form><tr><td>a</td></tr></form></table><template><td>b</template>',
])('finds no fault in %s', (html) => {
  expect(faults(html)).toEqual([]);
});

test.each([
  ['<div>\r\n <span>a</div>', ['unclosed 2:2']],
  ['<p><b>a<p>b<p>c', ['unclosed 1:4']],
  ['<script>a', ['unclosed 1:1']],
  ['a</div></p>', ['stray 1:2', 'stray 1:8']],
  ['<div><td></div>', ['stray 1:6']],
  ['<b><i>a</b>b</i>', ['misnested 1:4']],
  ['<b><p>a</b></p>', ['misnested 1:8']],
  ['<table>a</table>', ['misnested 1:8']],
  ['<dvi></dvi>', ['unknown 1:1']],
  ['<br id=a ID=b>', ['duplicate-attribute 1:10']],
  ['a<!-- b', ['unterminated 1:2']],
  ['a<img src="b>', ['unterminated 1:2']],
])('%j', (html, expected) => {
  expect(faults(html)).toEqual(expected);
});

test('each fault has a sentence', () => {
  expect(parse('<div></span>').warnings.map(({ message }) => message)).toEqual([
    '<div> is never closed.',
    '</span> has no open element to close.',
  ]);
});
