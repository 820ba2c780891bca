// Starts the desktop app, or `tidemark serve` where that cannot run.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const DOWNLOAD_TIMEOUT_MS = 180_000;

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

function run(program: string, programArguments: string[]): void {
  const child = spawn(program, programArguments, { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  child.on('exit', (status) => process.exit(status ?? 1));
}

const electron = hasDisplay() ? findElectron() : undefined;
if (electron) {
  // Chromium's sandbox refuses to start as root.
  run(electron, process.getuid?.() === 0 ? ['--no-sandbox', '.'] : ['.']);
} else {
  const cause = hasDisplay()
    ? "Electron's binary is missing and could not be downloaded"
    : 'There is no display';
  console.log(`${cause}, so Tidemark will run in your browser.`);
  run(process.execPath, ['bin/tidemark.js', 'serve', ...process.argv.slice(2)]);
}
