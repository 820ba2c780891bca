import { expect, it } from 'vitest';
import { dataBlocks } from '../../../../src/reader/page/data/embedded.ts';
import { open } from './open.ts';

const long = 'é '.repeat(5000);

it.each([
  ['an argument', `<script>x=(function(a){return {a:[${'a,'.repeat(5000)}]}}("${long}"))</script>`],
  [
    'a flattened value',
    `<script type="application/json">${JSON.stringify([{ a: 1 }, Array(5000).fill(2), long])}</script>`,
  ],
])('a long text in %s is not multiplied by its uses', (_, page) => {
  const [block] = dataBlocks(open(`<!doctype html>${page}`));
  expect(block!.value).toHaveProperty('a');
  expect(JSON.stringify(block!.value).length).toBeLessThan(30 * page.length);
});

it('does not scan a script again for each call in it', () => {
  const blocks = dataBlocks(
    open(`<!doctype html><script>(function(a){${'return {a:1}}(((('.repeat(20_000)}</script>`),
  );
  expect(blocks.filter(({ value }) => value)).toHaveLength(20_000);
});
