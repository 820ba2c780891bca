// The other channels and days that one page of a guide leads to.
import { hasDays } from '../../../text/placeholders.ts';
import { fold } from '../../../text/tidy.ts';
import type { Programme } from '../../../values/programme.ts';
import type { SentField } from '../../page/forms.ts';
import { openContent } from '../../page/open.ts';
import type { Page } from '../../page/page.ts';
import { callsItselfGuide } from '../words.ts';
import { hasDate } from './address-parts.ts';
import { type ChannelChoice, findChannelsIn } from './channels.ts';
import { readMenus } from './choices.ts';
import { type Calendar, type DayLinks, findDaysIn } from './days.ts';
import { makeDateTemplater } from './rolling.ts';

/** How to ask for one channel: at an address, which may be a template, or by fields of the source's form. */
export interface ChannelPage {
  name: string;
  url?: string;
  fields?: SentField[];
  number?: string;
  logo?: string;
}

export interface GuideNavigation {
  /** In the site's order. Empty if the page leads to no other. */
  channels: ChannelPage[];
  /** The name of the channel that the page shows. */
  shown?: string;
  /** Whether other days can be asked for. */
  hasDays: boolean;
  /** The address to track: the pasted one, with a placeholder for its date. */
  url: string;
  /** The zone in which its days were counted. */
  zone: string;
}

const MOST_CHANNELS = 2000;

/** Names tell channels apart, so a second of one name is numbered. */
function withOwnNames(channels: ChannelChoice[]): ChannelChoice[] {
  const uses = new Map<string, number>();
  return channels.map((channel) => {
    const use = (uses.get(fold(channel.name)) ?? 0) + 1;
    uses.set(fold(channel.name), use);
    return use === 1 ? channel : { ...channel, name: `${channel.name} (${use})` };
  });
}

/** A token that only "next day" leads on from would stay on its day for ever. Without it, a site gives today. */
function withoutDayParameter(address: string, { unknownPart }: DayLinks): string {
  const url = URL.parse(address);
  if (!url || hasDays(address) || !unknownPart?.startsWith('?')) return address;
  url.searchParams.delete(unknownPart.slice(1));
  return url.href;
}

/** `programmes` are those on the page, and `pasted` is the address that led to it. */
export function findGuideNavigation(
  page: Page,
  programmes: Programme[],
  pasted: string,
  calendar: Calendar,
): GuideNavigation {
  const menus = readMenus(page);
  const days = findDaysIn(menus, calendar);
  const roll = makeDateTemplater(days, calendar);
  const url = withoutDayParameter(roll(pasted), days);
  const isLasting = !hasDate(url) && (days.unknownPart === undefined || url !== pasted);
  const names = new Set(programmes.map(({ channel }) => channel));
  const [channel = null] = names;
  const shown = {
    channel,
    programmes: new Set(programmes.flatMap(({ title, url: link }) => [title, link ?? title])),
  };
  // A page of many channels has them already, and their own pages are laid out otherwise.
  const mayLead = names.size === 1 || (names.size === 0 && callsItselfGuide(openContent(page)));
  const found = mayLead ? findChannelsIn(menus, shown, calendar).slice(0, MOST_CHANNELS) : [];
  if (found.length > 0 && programmes.length > 0 && !found.some(({ isShown }) => isShown)) {
    const name = channel ?? (menus.document.selectFirst('h1')?.toText().trim() || new URL(page.url).hostname);
    found.unshift({ name, link: { url }, isShown: true });
  }
  const channels = withOwnNames(found);
  return {
    channels: channels.map(({ name, link, field, number, logo, isShown }) => ({
      name,
      ...(field ? { fields: [field] } : { url: isShown && isLasting ? url : roll(link.url) }),
      ...(number && { number }),
      ...(logo && { logo }),
    })),
    shown: channels.find(({ isShown }) => isShown)?.name,
    hasDays: hasDays(url) || days.links.size > 0,
    url,
    zone: calendar.zone,
  };
}
