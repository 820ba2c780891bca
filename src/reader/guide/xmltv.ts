import { TidemarkError } from '../../error.ts';
import type { Programme } from '../../values/programme.ts';
import type { NamedProgramme } from '../../xmltv/programme.ts';
import { looksLikeXmltv, parseXmltv } from '../../xmltv/read.ts';
import type { Content } from '../page/content.ts';
import type { Learned } from '../outcome.ts';
import { buildTimeline, type TimelineEntry } from './times/timeline.ts';
import { RECIPE_VERSION } from '../recipe/base.ts';
import type { GuideRecipe } from './recipe/recipe.ts';

export const XMLTV_RECIPE: GuideRecipe = {
  version: RECIPE_VERSION,
  kind: 'guide',
  confidence: 1,
  isXmltv: true,
  titles: [],
  labels: [],
};

export function isXmltv({ format, page }: Content): boolean {
  return format === 'xml' && looksLikeXmltv(page.body);
}

/** Channels that share a display name are told apart by their ids. */
function toEntries(programmes: NamedProgramme[]): TimelineEntry[] {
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

/** `isDamaged` tells a damaged file from one that has no programmes. */
export function readXmltvPage(content: Content): Learned<Programme, GuideRecipe> & { isDamaged?: true } {
  try {
    const { timezone } = content.page;
    const programmes = parseXmltv(content.text, timezone);
    const { programmes: records } = buildTimeline(toEntries(programmes), {
      day: undefined,
      zone: 'UTC',
    });
    if (records.length === 0) return { status: 'empty', reason: 'The XMLTV file lists no programmes.' };
    return {
      status: 'ok',
      records,
      recipe: XMLTV_RECIPE,
      confidence: 1,
      ...(programmes.some(({ lacksOffset }) => lacksOffset) && {
        timezone: { name: timezone ?? 'UTC', from: timezone ? 'user' : 'xmltv' },
      }),
    };
  } catch (error) {
    if (!(error instanceof TidemarkError)) throw error;
    return { status: 'empty', reason: error.message, isDamaged: true };
  }
}
