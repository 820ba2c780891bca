import { createReadStream, statSync } from 'node:fs';
import { basename } from 'node:path';
import { TidemarkError } from '../../error.ts';
import { unreadableFile } from '../../file-error.ts';
import type { Context } from '../runtime/context.ts';
import { Progress } from '../runtime/progress.ts';
import { sniff } from './feed.ts';
import { Harvest } from './harvest.ts';
import { publish } from './record.ts';

export interface FileImport {
  path: string;
  /** A later file of the same name updates this one. The default is the last part of `path`. */
  name?: string;
  /** Overrides the judgement of whether the file is a guide that was imported before. */
  as?: 'new';
  dryRun?: boolean;
  /** The memory of a `Progress`. */
  progress?: SharedArrayBuffer;
}

export interface ImportResult {
  name: string;
  channels: number;
  programmes: number;
  stored: boolean;
}

async function* chunksOf(path: string, progress: Progress): AsyncGenerator<Uint8Array> {
  try {
    progress.begin('bytes', statSync(path).size);
    for await (const chunk of createReadStream(path) as AsyncIterable<Uint8Array>) {
      progress.throwIfCancelled();
      progress.advance(chunk.length);
      yield chunk;
    }
  } catch (cause) {
    throw unreadableFile(path, cause);
  }
}

/** Reads an XMLTV file, plain or gzip. It appears whole, or if it is damaged not at all. */
export async function importGuide(
  context: Context,
  { path, name = basename(path), dryRun = false, progress: memory }: FileImport,
): Promise<ImportResult> {
  const { store, now } = context;
  using harvest = new Harvest();
  const progress = new Progress(memory);
  const chunks = chunksOf(path, progress);
  try {
    const found = await sniff(chunks);
    if (!('feed' in found)) throw new TidemarkError('failed', `${name} is not an XMLTV file, plain or gzip.`);
    await harvest.addFeed(found.feed);
  } finally {
    await chunks.return(undefined);
  }
  if (harvest.count === 0) throw new TidemarkError('failed', `${name} lists no programmes.`);
  if (!dryRun) {
    const draft = await harvest.stage(context, store.guide.lineups.ofFile(name, now()), true, progress);
    progress.throwIfCancelled();
    store.transaction(() => publish(context, draft));
  }
  return { name, channels: harvest.channelCount, programmes: harvest.count, stored: !dryRun };
}
