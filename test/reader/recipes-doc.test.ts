import { readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import { learn, read } from '../../src/index.ts';

test('the examples in docs/recipes.md give what they say', () => {
  const manual = readFileSync(new URL('../../docs/recipes.md', import.meta.url), 'utf8');
  const code = Array.from(manual.matchAll(/```js\r?\n(.*?)```/gs), ([, block]) => block).join('\n');
  const checks = code.replace(/^import .*$/m, '').replace(/^(.*); \/\/ → (.*)$/gm, 'expect($1).toEqual($2);');
  expect.assertions(manual.split('// →').length - 1);
  runInThisContext(`(learn, read, expect) => {${checks}}`)(learn, read, expect);
});
