import { createReadStream, statSync } from 'node:fs';
import { basename } from 'node:path';
import { TidemarkError } from '../../error.ts';
import { within } from '../../fetch/limits.ts';
import { unreadableFile } from '../../file-error.ts';
import { unpack } from '../../xmltv/index.ts';
import type { Context } from '../runtime/context.ts';
import { Progress } from '../runtime/progress.ts';
import { FEED_LIMITS } from './feed.ts';
import { Harvest } from './harvest.ts';
import { publish } from './record.ts';

export interface FileImport {
  path: string;
  /** A later file of the same name updates this one. The default is the last part of `path`. */
  name?: string;
  /** Overrides the judgement of whether the file is a guide that was imported before. */
  as?: 'new';
  /** That of times with no offset. The default is UTC. */
  timezone?: string;
  dryRun?: boolean;
  /** The memory of a `Progress`. */
  progress?: SharedArrayBuffer;
}

export interface ImportResult {
  name: string;
  channels: number;
  programmes: number;
  stored: boolean;
  /** How many programmes were left out. */
  unreadable: number;
  /** Tells of those, and of times that were taken to be UTC. */
  warning?: string;
}

const READ_AS_UTC =
  'Times with no offset were read as UTC. If they are local, import it again with their time zone.';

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

/** Reads an XMLTV file, plain or packed. It appears whole, or if it is damaged not at all. */
export async function importGuide(
  context: Context,
  { path, name = basename(path), timezone, dryRun = false, progress: memory }: FileImport,
): Promise<ImportResult> {
  const { store, now } = context;
  using harvest = new Harvest();
  const progress = new Progress(memory);
  const chunks = chunksOf(path, progress);
  try {
    await using found = await unpack(chunks);
    if (!found.isXmltv)
      throw new TidemarkError('failed', `${name} is not an XMLTV file, plain, gzip, xz or zip.`);
    await harvest.addFeed(
      within(() => FEED_LIMITS, found.content),
      { timezone },
    );
  } finally {
    await chunks.return(undefined);
  }
  if (harvest.count === 0)
    throw new TidemarkError('failed', `${name} lists no programmes. ${harvest.warning ?? ''}`.trim());
  if (!dryRun) {
    const draft = await harvest.stage(context, store.guide.lineups.ofFile(name, now()), true, progress);
    progress.throwIfCancelled();
    store.transaction(() => publish(context, draft));
  }
  const isZoneAssumed = harvest.lacksOffsets && timezone === undefined;
  const warning = [harvest.warning, isZoneAssumed && READ_AS_UTC].filter(Boolean).join(' ') || undefined;
  return {
    name,
    channels: harvest.channelCount,
    programmes: harvest.count,
    stored: !dryRun,
    unreadable: harvest.unreadableCount,
    warning,
  };
}
