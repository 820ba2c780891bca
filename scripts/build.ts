// Builds dist/: the library, command line and desktop shell; their type declarations; the screens; the
// extension; and the API's description.
import { exec } from 'node:child_process';
import { globSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { promisify } from 'node:util';
import type { Plugin } from 'rolldown';
import { buildExtension } from './build-extension.ts';
import { noteBundledPackages, writeLicences } from './build-licences.ts';

const STAMP = 'dist/built';
const INPUTS = ['{src,electron,renderer,extension}/**', 'scripts/build*.ts', 'package-lock.json'];

function isStale(): boolean {
  const builtAt = statSync(STAMP, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return globSync(INPUTS).some((file) => statSync(file).mtimeMs > builtAt);
}

/** Commander can run programs as subcommands. Tidemark has none, and Node is slow to load the means. */
const commanderWithoutChildren: Plugin = {
  name: 'commander-without-children',
  transform: {
    filter: { id: /node_modules[\\/]commander[\\/]/ },
    handler: (code) => code.replace("import childProcess from 'node:child_process';", ''),
  },
};

/** Bundled, since loading a few files starts much faster than loading hundreds. */
async function buildNode(): Promise<void> {
  const { build } = await import('rolldown');
  const buildPrograms = (input: Record<string, string>): Promise<unknown> =>
    build({
      input,
      platform: 'node',
      external: ['electron', 'better-sqlite3', 'undici', 'playwright-core', 'wasm-vips'],
      plugins: [commanderWithoutChildren, noteBundledPackages],
      // A module that is wrapped may never run, so it is not compiled ahead.
      optimization: { pifeForModuleWrappers: false },
      output: {
        // Workers are found beside the file that starts them, so the programs share one folder.
        dir: 'dist/node',
        // Node starts a quarter sooner without its loader of ES modules.
        format: 'cjs',
        dynamicImportInCjs: false,
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
        // Text that is all ASCII takes half the memory.
        charset: 'ascii',
        minify: { mangle: false },
      },
    });
  const { 'job-worker': jobWorker, ...workers } = Object.fromEntries(
    globSync('src/**/*-worker.ts').map((file) => [basename(file, '.ts'), file]),
  );
  await build({ input: 'src/index.ts', platform: 'node', output: { dir: 'dist/library', format: 'esm' } });
  await buildPrograms({ cli: 'src/cli/start.ts', electron: 'electron/main.ts', ...workers });
  // Calls between files cannot be inlined, so the thread that reads the pages is one file.
  await buildPrograms({ 'job-worker': jobWorker! });
}

async function buildScreens(): Promise<void> {
  const { build } = await import('vite');
  await build({ configFile: 'renderer/vite.config.ts', logLevel: 'error', plugins: [noteBundledPackages] });
}

if (!process.argv.includes('--if-stale') || isStale()) {
  rmSync('dist', { recursive: true, force: true });
  mkdirSync('dist');
  const commands = ['node scripts/build-openapi.ts', 'tsc -p scripts/tsconfig.declarations.json'];
  await Promise.all([
    ...commands.map((command) => promisify(exec)(command)),
    buildNode(),
    buildScreens(),
    buildExtension(),
  ]);
  writeLicences('dist/licences.txt');
  writeFileSync(STAMP, '');
}
