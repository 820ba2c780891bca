import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../support/world.ts';

/** Runs a starter in a checkout that has no Node of its own, as on macOS. */
function startOn(version: string, starter: string) {
  const cwd = temporaryFolder();
  for (const path of ['bin', 'scripts/setup.js', 'package.json', 'package-lock.json'])
    cpSync(path, join(cwd, path), { recursive: true });
  for (const folder of ['dist/node', 'node_modules']) mkdirSync(join(cwd, folder), { recursive: true });
  for (const file of ['dist/node/cli.cjs', 'node_modules/.package-lock.json'])
    writeFileSync(join(cwd, file), '');
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const { status, stderr } = spawnSync(process.execPath, ['--import', pretend, starter], {
    cwd,
    encoding: 'utf8',
    env: {},
  });
  return [status, stderr];
}

test.for(['bin/tidemark.js', 'scripts/setup.js'])(
  '%s asks for a Node that has zstd dictionaries',
  (starter) => {
    for (const version of ['22.20.0', '24.0.0', '24.5.9'])
      expect(startOn(version, starter)).toEqual([
        1,
        `Tidemark needs Node 24.6 or later, and this is Node ${version}.\n`,
      ]);
    for (const version of ['24.6.0', '24.10.0', '25.0.0']) expect(startOn(version, starter)).toEqual([0, '']);
  },
);
