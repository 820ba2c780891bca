import { createReadStream, statSync } from 'node:fs';
import { basename } from 'node:path';
import { TidemarkError } from '../../error.ts';
import { within } from '../../fetch/limits.ts';
import { unreadableFile } from '../../file-error.ts';
import { counted } from '../../text/phrases.ts';
import { unpack } from '../../xmltv/index.ts';
import type { Context } from '../runtime/context.ts';
import { Progress } from '../runtime/progress.ts';
import { FEED_LIMITS } from './feed.ts';
import { ProgrammeCollector } from './collector.ts';
import { publish } from './record.ts';
import { earlierGuide, freeName, originHash } from './same-guide.ts';

export interface FileImport {
  path: string;
  /** The default is the last part of `path`. */
  name?: string;
  /** Makes it a guide of its own, however like an earlier one it is. */
  as?: 'new';
  /** The name of the imported guide that it updates, however unlike that it is. */
  update?: string;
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
  /** The name of the guide that it updated or became. */
  guide: string;
  isUpdate: boolean;
  /** Whether times with no offset were taken to be UTC. */
  isZoneAssumed: boolean;
  /** What happened, for a person. */
  summary: string;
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

function summaryOf({
  name,
  channels,
  programmes,
  stored,
  guide,
  isUpdate,
  warning,
}: Omit<ImportResult, 'summary'>): string {
  const contents = `${counted(programmes, 'programme')} on ${counted(channels, 'channel')}`;
  const apart = `It is a new guide, ${guide}, and leaves the earlier ${name} as it is.`;
  return [
    stored ? `Imported ${contents} from ${name}.` : `${name} would add ${contents}. Nothing was stored.`,
    isUpdate && `It ${stored ? 'updated' : 'would update'} the guide ${guide}.`,
    !isUpdate && (guide === name ? 'It is a new guide.' : apart),
    warning,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Reads an XMLTV file, plain or packed. It appears whole, or if it is damaged not at all. */
export async function importGuide(
  context: Context,
  { path, name = basename(path), timezone, dryRun = false, progress: memory, ...choice }: FileImport,
): Promise<ImportResult> {
  const { store, now } = context;
  using collector = new ProgrammeCollector();
  const progress = new Progress(memory);
  const chunks = chunksOf(path, progress);
  try {
    await using found = await unpack(chunks);
    if (!found.isXmltv)
      throw new TidemarkError('failed', `${name} is not an XMLTV file, plain, gzip, xz or zip.`);
    await collector.addFeed(
      within(() => FEED_LIMITS, found.content),
      { timezone },
    );
  } finally {
    await chunks.return(undefined);
  }
  if (collector.count === 0)
    throw new TidemarkError('failed', `${name} lists no programmes. ${collector.warning ?? ''}`.trim());
  const { lineups } = store.guide;
  const origin = originHash(collector.origin);
  const earlier = earlierGuide(store, { name, origin, listed: collector.listed }, choice);
  const nameNow = (): string => earlier?.name ?? freeName(name, lineups.files());
  let guide = nameNow();
  if (!dryRun) {
    const id = earlier?.id ?? lineups.ofFile(now());
    const draft = await collector.stage(context, { lineupId: id, isWhole: true }, progress);
    progress.throwIfCancelled();
    store.transaction(() => {
      // Another import may have taken the name meanwhile.
      guide = nameNow();
      lineups.setFile({ id, name: guide, origin });
      publish(context, draft);
    });
  }
  const isZoneAssumed = collector.lacksOffsets && timezone === undefined;
  const warning = [collector.warning, isZoneAssumed && READ_AS_UTC].filter(Boolean).join(' ') || undefined;
  const counts = {
    channels: collector.channelCount,
    programmes: collector.count,
    unreadable: collector.unreadableCount,
  };
  const result = {
    name,
    ...counts,
    stored: !dryRun,
    guide,
    isUpdate: earlier !== undefined,
    isZoneAssumed,
    warning,
  };
  return { ...result, summary: summaryOf(result) };
}
