import { execFileSync } from 'node:child_process';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import * as library from '../src/index.ts';
import { BIN } from './support/command-line.ts';

const PAGES = ['README.md', ...globSync('docs/*.md')];

const textOf = (page: string) => readFileSync(page, 'utf8');
const proseOf = (page: string) => textOf(page).replaceAll(/```[^]*?```/g, '');
const captured = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, group]) => group);

/** As GitHub makes them from headings. */
function anchorsOf(page: string) {
  return captured(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

const helps = new Map<string, string>();
function helpOf(command: string[]) {
  const name = command.join(' ');
  if (!helps.has(name))
    helps.set(name, execFileSync(process.execPath, [BIN, ...command, '--help'], { encoding: 'utf8' }));
  return helps.get(name);
}

const optionsIn = (help: string) => captured(help, /^ {2}(?:-\w, )?(--[\w-]+)/gm);

/** The words of a command line that are neither its commands nor their options, but look like them. */
function unknownWords(line: string) {
  const words = line.replaceAll(/'[^']*'|"[^"]*"/g, 'TEXT').split(/ +/);
  const command: string[] = [];
  for (const word of words) {
    const help = helpOf(command);
    if (!/^[a-z]/.test(word) || !/^Usage:.*\[command\]/.test(help)) break;
    if (!captured(help, /^ {2}([a-z][\w-]*)/gm).includes(word)) return [word];
    command.push(word);
  }
  const options = optionsIn(helpOf(command));
  return words.filter((word) => word.startsWith('--') && !options.includes(word));
}

test.each(['docs/library.md', 'docs/recipes.md'])(
  'the examples in %s give the values that they show',
  async (page) => {
    const program = captured(textOf(page), /```js\r?\n([^]*?)```/g)
      .join('\n')
      .replace(/^import (.*) from 'tidemark';/m, 'const $1 = library;')
      .replace(/^(.*); \/\/ → (.*)$/gm, 'expect($1).toEqual($2);');
    const AsyncFunction = (async () => {}).constructor;

    expect.assertions(textOf(page).match(/; \/\/ → /g).length);
    await new AsyncFunction('library', 'expect', program)(library, expect);
  },
);

test('every link leads to a file and a heading, and every page and picture is linked to', () => {
  const links = [...PAGES, 'CHANGELOG.md'].flatMap((page) =>
    captured(proseOf(page), /\]\((?!https?:)([^)]*)\)/g).map((link) => {
      const [path, anchor] = link.split('#');
      return { page, file: path ? join(dirname(page), path) : page, anchor };
    }),
  );
  expect(
    links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor))),
  ).toEqual([]);
  expect(globSync('docs/**/*.*').filter((path) => !links.some(({ file }) => file === path))).toEqual([]);
});

test('every command and option that the manual names exists', () => {
  expect(unknownWords('guide folow 3')).toEqual(['folow']);
  expect(unknownWords('guide follow 3 --remind 5 --target 3')).toEqual(['--target']);

  const lines = PAGES.flatMap((page) => captured(textOf(page), /(?:^|[`(]|npx )tidemark ([^`)#>\r\n]*)/gm));
  expect(lines.length).toBeGreaterThan(50);
  expect(lines.filter((line) => unknownWords(line).length > 0)).toEqual([]);

  const options = [...helps.values()].flatMap(optionsIn);
  const namedAlone = PAGES.flatMap((page) => captured(proseOf(page), /`(--[\w-]+)/g));
  expect(namedAlone.filter((option) => !options.includes(option))).toEqual([]);
});
