import { globSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { expect, test } from 'vitest';
import packageJson from '../package.json' with { type: 'json' };

const read = (file: string) => readFileSync(file, 'utf8');
const packageOf = (path: string) => /^(?:@[^/]+\/)?[^/]+/.exec(path)![0];

/** The type of a recipe is inferred from its schema. */
const NEEDED_BY_TYPES = ['zod'];

test('the dependencies are the packages that are loaded at run time or by the types, and no others', () => {
  const unbundled = /external: \[(.*?)\]/s
    .exec(read('scripts/build.ts'))![1]!
    .match(/(?<=')[\w@][^']*(?=')/g)!;
  const required = globSync('{src,electron}/**/*.ts').flatMap(
    (file) => read(file).match(/(?<=(?:\brequire|meta\.url\))\(')[^.'][^']*/g) ?? [],
  );
  const loaded = [...unbundled, ...required, ...NEEDED_BY_TYPES]
    .map(packageOf)
    .filter((name) => name !== 'electron' && !isBuiltin(name));
  expect([...new Set(loaded)].sort()).toEqual(Object.keys(packageJson.dependencies).sort());
});

test('the licences of bundled packages are shipped', () => {
  for (const name of ['react', 'hono', '@exodus/bytes'])
    expect(read('dist/licences.txt')).toMatch(new RegExp(`==== ${name} \\(MIT\\) ====\\s+[^=]*Copyright`));
});
