import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as markup from '../../src/markup/index.ts';
import * as table from '../../src/table/index.ts';

test('the examples in docs/library.md give the values that they show', async () => {
  const manual = readFileSync(new URL('../../docs/library.md', import.meta.url), 'utf8');
  const program = [...manual.matchAll(/```js\r?\n([^]*?)```/g)]
    .map(([, code]) => code)
    .join('\n')
    .replace(/^import (.*) from 'tidemark';/m, 'const $1 = library;')
    .replace(/^(.*); \/\/ → (.*)$/gm, 'expect($1).toEqual($2);');
  const AsyncFunction = (async () => {}).constructor;

  expect.assertions(manual.match(/; \/\/ → /g).length);
  await new AsyncFunction('library', 'expect', program)({ ...markup, ...table }, expect);
});
