// Compiling is much of a short command's time. Node's own cache holds a file as it is before it runs, when V8 has
// put off nearly every function. This one is saved afterwards, and so holds the functions that were called.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire, enableCompileCache, flushCompileCache } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';
import { cacheFolder } from './data-folder.ts';

/** V8 takes a cache for any source of the same length, so only files that are named by their hash get one. */
const HASHED_NAME = /-[\w-]{8}\.cjs$/;
/** Another command or kind of page calls other functions, which this share of runs adds. */
const SHARE_OF_RUNS_SAVED = 0.1;
/** Enough for two versions side by side. */
const MOST_FILES = 300;
const CHECKSUM_BYTES = 4;

const folder = cacheFolder();
const loaded: { script: Script; file: string; savedBytes: number }[] = [];

/** V8 runs what it is given without looking for damage. */
function checksumOf(data: Buffer): Buffer {
  return Buffer.from(Uint32Array.of(crc32(data)).buffer);
}

function readCache(file: string): Buffer | undefined {
  try {
    const saved = readFileSync(file);
    const data = saved.subarray(0, -CHECKSUM_BYTES);
    return checksumOf(data).equals(saved.subarray(-CHECKSUM_BYTES)) ? data : undefined;
  } catch {
    return undefined;
  }
}

function run(module: NodeJS.Module, filename: string): void {
  const file = join(folder, `${basename(filename)}-${process.versions.v8}-${process.arch}`);
  const cachedData = readCache(file);
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData });
  loaded.push({ script, file, savedBytes: cachedData && !script.cachedDataRejected ? cachedData.length : 0 });
  script.runInThisContext()(module.exports, createRequire(filename), module, filename, dirname(filename));
}

function removeOldest(): void {
  const files = readdirSync(folder).map((name) => join(folder, name));
  const times = new Map(files.map((file) => [file, statSync(file).mtimeMs]));
  for (const file of files.sort((a, b) => times.get(b)! - times.get(a)!).slice(MOST_FILES)) rmSync(file);
}

/** Runs at exit. A process that will be killed calls it first. */
export function saveCodeCache(): void {
  flushCompileCache();
  const isDue = Math.random() < SHARE_OF_RUNS_SAVED;
  const due = loaded.filter(({ savedBytes }) => isDue || savedBytes === 0);
  if (due.length === 0) return;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const { script, file, savedBytes } of due) {
      const data = script.createCachedData();
      if (data.length > savedBytes) writeFileSync(file, Buffer.concat([data, checksumOf(data)]));
    }
    removeOldest();
  } catch {
    // With a full or read-only disk, commands only start more slowly.
  }
}

/** Caches the bundled files that are loaded from now on. Installed packages get Node's cache. */
export function enableCodeCache(): void {
  enableCompileCache();
  const { extensions } = createRequire(import.meta.url);
  extensions['.cjs'] = (module, filename) =>
    dirname(filename) === import.meta.dirname && HASHED_NAME.test(filename)
      ? run(module, filename)
      : extensions['.js'](module, filename);
  process.once('exit', saveCodeCache);
}
