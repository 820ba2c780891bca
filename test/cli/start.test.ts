import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN } from '../support/command-line.ts';
import { temporaryFolder } from '../support/world.ts';

const PAGE = '<h1>Heron SSD</h1><p class="price">£165.68</p><button>Add to basket</button>';

/** Runs the command after `prelude`, with a home folder of its own. */
function run(home: string, words: string[], prelude = 'Math.random = () => 1') {
  const preload = `data:text/javascript,${encodeURIComponent(prelude)}`;
  return execFileSync(process.execPath, ['--import', preload, BIN, ...words], {
    input: PAGE,
    encoding: 'utf8',
    env: { HOME: home, LOCALAPPDATA: home, XDG_CACHE_HOME: home },
  });
}

function cacheFiles(home: string) {
  return readdirSync(home, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.includes('.cjs-'))
    .map((name) => join(home, name));
}

const cachedBytes = (home: string) => Buffer.concat(cacheFiles(home).map((file) => readFileSync(file)));

test('compiled code is saved once, and some runs add the functions that they called', () => {
  const home = temporaryFolder();
  run(home, ['--version']);
  const first = cachedBytes(home);
  expect(first.length).toBeGreaterThan(0);
  run(home, ['--help']);
  expect(cachedBytes(home).equals(first)).toBe(true);
  run(home, ['--help'], 'Math.random = () => 0');
  expect(cachedBytes(home).length).toBeGreaterThan(first.length);
});

test.for([
  ['overwritten', (data: Buffer) => data.fill(0xff, 100, data.length - 50)],
  ['cut short', (data: Buffer) => data.subarray(0, 2)],
] as const)('a cache that is %s is made again', ([, damage]) => {
  const home = temporaryFolder();
  const printed = run(home, ['extract', '-']);
  expect(printed).toContain('165.68 GBP');
  expect(run(home, ['extract', '-'])).toBe(printed);
  for (const file of cacheFiles(home)) writeFileSync(file, damage(readFileSync(file)));
  const damaged = cachedBytes(home);
  expect(run(home, ['extract', '-'])).toBe(printed);
  expect(cachedBytes(home).equals(damaged)).toBe(false);
});

test('commands work where no cache can be written', () => {
  const home = join(temporaryFolder(), 'file');
  writeFileSync(home, '');
  expect(run(home, ['extract', '-'])).toContain('165.68 GBP');
});

test('the caches of earlier versions do not pile up', () => {
  const home = temporaryFolder();
  run(home, ['--version']);
  const [own = ''] = cacheFiles(home);
  for (let version = 0; version < 400; version++) {
    writeFileSync(`${own}-${version}`, '');
    utimesSync(`${own}-${version}`, version, version);
  }
  run(home, ['extract', '-']);
  expect(cacheFiles(home)).toHaveLength(300);
  expect(cacheFiles(home)).toContain(own);
});

test.for([['extract', '-'], ['check']])('%s loads nothing for fetching that it will not use', (words) => {
  const report = `process.on('exit', () => console.log(process.moduleLoadList.join('\\n')))`;
  const modules = run(temporaryFolder(), words, report);
  expect(modules).toContain('NativeModule fs');
  expect(modules).not.toMatch(/NativeModule (?:http2|child_process)/);
});
