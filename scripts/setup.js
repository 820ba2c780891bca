// Installs the dependencies when they are missing or out of date. It runs on whatever Node the machine has.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { isNewEnough, TOO_OLD } from '../bin/least-node.js';

const INSTALLED = 'node_modules/.package-lock.json';

if (!existsSync(INSTALLED) || statSync(INSTALLED).mtimeMs < statSync('package-lock.json').mtimeMs) {
  console.error('Installing the dependencies…');
  const install = existsSync(INSTALLED) ? 'install --no-save' : 'ci';
  // Every native part comes prebuilt, so no install script is needed.
  const { status } = spawnSync(`npm ${install} --ignore-scripts --include=dev --loglevel=error`, {
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(1);
}

const hasBundledNode = ['node', 'node.cmd'].some((name) => existsSync(`node_modules/.bin/${name}`));
if (!hasBundledNode && !isNewEnough) {
  console.error(TOO_OLD);
  process.exit(1);
}
