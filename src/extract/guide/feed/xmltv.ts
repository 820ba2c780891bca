import { TidemarkError } from '../../../error.ts';
import { looksLikeXmltv, type NamedProgramme, parseXmltv } from '../../../xmltv/index.ts';
import type { Content } from '../../../reader/page/content.ts';
import type { Learned } from '../../../reader/outcome.ts';
import type { Programme } from '../../../reader/kinds.ts';
import { buildTimeline, type Slot } from '../timeline.ts';
import type { XmltvGuideRecipe } from './recipe.ts';

export function isXmltv({ format, page }: Content): boolean {
  return format === 'xml' && looksLikeXmltv(page.body);
}

/** Channels that share a display name are told apart by their ids. */
function slotsOf(programmes: NamedProgramme[]): Slot[] {
  const firstIds = new Map<string, string>();
  return programmes.map(({ channel, channelId, start, stop, ...rest }) => {
    if (!firstIds.has(channel)) firstIds.set(channel, channelId);
    return {
      ...rest,
      channel: (firstIds.get(channel) === channelId ? channel : `${channel} (${channelId})`) || null,
      start: { instant: start },
      stop: stop === null ? undefined : { instant: stop },
    };
  });
}

/** `fault` tells a damaged file from one that has no programmes. */
export function readXmltvPage(content: Content): Learned<Programme, XmltvGuideRecipe> & { fault?: true } {
  try {
    const { programmes: records } = buildTimeline(slotsOf(parseXmltv(content.text)), {
      day: undefined,
      zone: 'UTC',
    });
    if (records.length === 0) return { status: 'empty', reason: 'The XMLTV file lists no programmes.' };
    return {
      status: 'ok',
      records,
      recipe: { kind: 'guide', layout: 'feed', format: 'xmltv' },
      confidence: 1,
    };
  } catch (error) {
    if (!(error instanceof TidemarkError)) throw error;
    return { status: 'empty', reason: error.message, fault: true };
  }
}
