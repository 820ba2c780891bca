// Starts the desktop app, or `tidemark serve` where that cannot run.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { STARTED } from '../electron/started.ts';

const DOWNLOAD_TIMEOUT_MS = 180_000;
const MOST_OUTPUT_KEPT = 20_000;
const NO_DISPLAY = 'There is no display for the desktop app.';

let isStopping = false;

function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Asking the `electron` package for its path downloads a missing binary, noisily, so a child asks. */
function findElectron(): string | undefined {
  const { status, stdout } = spawnSync(process.execPath, ['-p', "require('electron')"], {
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  const path = stdout.trim().split('\n').at(-1) ?? '';
  return status === 0 && existsSync(path) ? path : undefined;
}

function exitStatusOf(child: ChildProcess): Promise<number> {
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => {
      isStopping = true;
      child.kill(signal);
    });
  }
  return new Promise((resolve) => {
    child.on('close', (status) => resolve(status ?? 1)).on('error', () => resolve(1));
  });
}

function explain(electron: string, output: string): string {
  const library = /error while loading shared libraries: ([^:]+)/.exec(output)?.[1];
  if (library) return `Electron needs ${library}. For the desktop app, install the package that has it.`;
  if (/missing x server|cannot open display|failed to connect to wayland/i.test(output)) return NO_DISPLAY;
  if (!/sandbox/i.test(output))
    return 'Electron could not start. For the desktop app, delete node_modules and try again.';
  const helper = `'${join(dirname(electron), 'chrome-sandbox').replaceAll("'", String.raw`'\''`)}'`;
  return `This system does not let Electron make its sandbox. For the desktop app, run this once:\n\n  sudo chown root ${helper} && sudo chmod 4755 ${helper}\n`;
}

/** Ends the process when the app does. Returns only if it could not start, with the cause and the remedy. */
async function runDesktopApp(): Promise<string> {
  if (!hasDisplay()) return NO_DISPLAY;
  const electron = findElectron();
  if (!electron)
    return 'Electron could not be downloaded. For the desktop app, try again when you are online.';
  // Chromium's sandbox refuses to start as root.
  const child = spawn(electron, process.getuid?.() === 0 ? ['--no-sandbox', '.'] : ['.']);
  let output = '';
  let hasStarted = false;
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].on('data', (chunk: Buffer) => {
      process[name].write(chunk);
      output = (output + chunk.toString()).slice(-MOST_OUTPUT_KEPT);
      hasStarted ||= output.includes(STARTED);
    });
  }
  const status = await exitStatusOf(child);
  return status === 0 || hasStarted || isStopping ? process.exit(status) : explain(electron, output);
}

console.log(`${await runDesktopApp()}\nTidemark will run in your browser.`);
const serve = ['bin/tidemark.js', 'serve', ...process.argv.slice(2)];
process.exit(await exitStatusOf(spawn(process.execPath, serve, { stdio: 'inherit' })));
