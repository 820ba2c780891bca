// Which of a page's links and choices lead to the site's other channels.
import { findClocks } from '../../../values/clock.ts';
import { findDate } from '../../../values/date.ts';
import type { Element } from '../../../markup/index.ts';
import { fold, words } from '../../../text/tidy.ts';
import { MENU_WORDS } from '../../lexicon/guide-menus.ts';
import { resolveLink } from '../../page/links.ts';
import { bestOf, share } from '../../statistics.ts';
import { logoAddressOf, splitChannelNumber } from '../fields/channel-marks.ts';
import { fieldsOfKey, saysOnly } from '../words.ts';
import { type AddressParts, hasDate, parseAddressParts } from './address-parts.ts';
import type { MenuChoice, Menus } from './choices.ts';
import type { Calendar } from './days.ts';

export interface ChannelChoice extends Pick<MenuChoice, 'link' | 'field'> {
  name: string;
  number?: string;
  logo?: string;
  /** It is the channel that the page shows. */
  isShown: boolean;
}

interface MenuEntry extends MenuChoice {
  parts: AddressParts;
  image: Element | undefined;
  isOwn: boolean;
  /** The page's title or a main heading has its name. */
  isHeading: boolean;
}

/** What is known of the page that the menus stand on. */
export interface ShownListing {
  /** The channel, as its listing names it. */
  channel: string | null;
  /** The addresses and titles of its programmes. */
  programmes: Set<string>;
}

const LONGEST_NAME = 50;
const NAMING_LEVELS = 4;
const LEAST_SIGNS = 3;
const CHANNEL_NAME = /tv\b|\btv|\b(?:hd|channel|[ck]anal|radio|network|one|two|plus)\b|\p{L} ?\d{1,2}$|\+/iu;

function mayNameChannel({ label, link }: MenuChoice, { programmes }: ShownListing, today: number): boolean {
  if (label === '' || label.length > LONGEST_NAME || programmes.has(link.url)) return false;
  if (saysOnly(label, 'guide', 'partOfDay', 'onAir') || findClocks(label).length > 0) return false;
  const said = MENU_WORDS.conceptsIn(label);
  if (said.has('noChannel') || said.has('nextDay') || said.has('previousDay')) return false;
  const date = findDate(label, today);
  // "Sat.1" and "Sun TV" are channels.
  return !date || date.leftover > 1 || (date.precision === 'day' && !label.includes(' '));
}

/** The name in "TV guide North One" or "North One logo". */
function withoutGuideWords(label: string): string {
  const parts = label.replace(/^logo | logo$/i, '').split(' ');
  const isGeneric = (phrase: string[]): boolean =>
    phrase.length < parts.length && saysOnly(phrase.join(' '), 'guide');
  const opening = [2, 1].find((count) => isGeneric(parts.slice(0, count))) ?? 0;
  const closing = [2, 1].find((count) => isGeneric(parts.slice(-count))) ?? 0;
  const name = parts.slice(opening, parts.length - closing).join(' ');
  return /\p{L}/u.test(name) ? name : label;
}

/** Addresses of one shape have the same parameters, as many segments, and the same first one. */
function shapeOf(parts: AddressParts): string {
  return [parts.has('1') ? parts.get('0') : '', ...[...parts.keys()].sort()].join(' ');
}

function isNamedForChannels(element: Element): boolean {
  let around: Element | undefined = element;
  for (let level = 0; around && around.tag !== 'body' && level < NAMING_LEVELS; level++) {
    const names = ['class', 'id', 'name', 'aria-label'].map((name) => around!.attribute(name) ?? '');
    if (fieldsOfKey(names.join(' ')).has('channel')) return true;
    around = around.parentElement;
  }
  return false;
}

/** How many signs there are that a menu lists channels. `selves` are the links to the page itself, in any menu. */
function countSigns(
  menu: MenuEntry[],
  selves: MenuEntry[],
  owns: AddressParts[],
  shown: ShownListing,
): number {
  const [first] = menu as [MenuEntry];
  const isShaped = (parts: AddressParts): boolean => !first.field && shapeOf(parts) === shapeOf(first.parts);
  const hasOwn = menu.some(({ isOwn }) => isOwn);
  const isAlike = [...owns, ...selves.map(({ parts }) => parts)].some(isShaped);
  const ownEntries = hasOwn
    ? menu.filter(({ isOwn }) => isOwn)
    : selves.filter(({ parts }) => parts.size > 1 && isShaped(parts));
  const constants = [...first.parts].flatMap(([place, text]) =>
    share(menu, ({ parts }) => parts.get(place) === text) > 0.8 ? text : place,
  );
  const prompt = first.element.closest('select')?.selectFirst('option')?.textContent ?? '';
  const isNamed = isNamedForChannels(first.element) || fieldsOfKey(prompt).has('channel');
  const signs = [
    hasOwn || (isAlike && first.parts.size > 1),
    (ownEntries.length > 0 ? ownEntries : menu).some(({ isHeading }) => isHeading),
    hasOwn && ownEntries.some(({ label }) => fold(label) === fold(shown.channel ?? '')),
    // A guide's own links keep to the day that it shows.
    !first.field && share(menu, ({ link }) => hasDate(link.url)) > 0.8,
    isNamed,
    // A menu of a form has no addresses or pictures to tell by.
    isNamed && first.element.tag !== 'a',
    !first.field && fieldsOfKey(constants.join(' ')).has('channel'),
    share(menu, ({ label }) => CHANNEL_NAME.test(label)) >= 0.25,
    share(menu, ({ image }) => image) > 0.5,
  ];
  const against = [
    share(menu, ({ label }) => MENU_WORDS.has(label, 'section')) > 0.1,
    share(menu, ({ label }) => saysOnly(label, 'genre')) >= 0.4,
    share(menu, ({ label }) => shown.programmes.has(label)) >= 0.4,
    // The page of a channel is among its menu's entries, or like them.
    shown.programmes.size > 0 && !hasOwn && !isAlike && first.element.tag === 'a' && owns[0]!.size > 1,
  ];
  return signs.filter(Boolean).length - 2 * against.filter(Boolean).length;
}

/** A menu's entries by where they lead. A logo and a name are often two links. */
function joinEntries(entries: MenuEntry[]): MenuEntry[] {
  const byTarget = Map.groupBy(entries, ({ field, parts }) => field?.value ?? [...parts].join());
  return [...byTarget.values()].map((same) => ({
    ...same[0]!,
    image: same.map(({ image }) => image).find(Boolean),
  }));
}

export function findChannelsIn(menus: Menus, shown: ShownListing, { today }: Calendar): ChannelChoice[] {
  const { document, addresses, choices } = menus;
  const owns = addresses.map(parseAddressParts);
  const titles = [document.title, shown.channel, ...document.select('h1').map((h1) => h1.toText())];
  const headings = ` ${words(titles.join(' ')).join(' ')} `;
  const entries = choices
    .filter((choice) => mayNameChannel(choice, shown, today))
    .map((choice): MenuEntry => {
      const parts = parseAddressParts(choice.link.url);
      const isWithin =
        parts.size > 0 && owns.some((own) => [...parts].every(([place, text]) => own.get(place) === text));
      const isHeading = headings.includes(` ${words(splitChannelNumber(choice.label).name).join(' ')} `);
      return {
        ...choice,
        parts,
        image: choice.element.selectFirst('img'),
        isHeading,
        isOwn: choice.isSelected === true || (!choice.field && isWithin),
      };
    });
  // The entries of a `select` belong together, wherever they lead.
  const groups = Map.groupBy(entries, ({ menu, parts, element }) =>
    element.tag === 'option' || menu.startsWith('form') ? menu : `${menu} ${shapeOf(parts)}`,
  );
  const selves = entries.filter(({ isOwn, field }) => isOwn && !field);
  const scored = [...groups.values()]
    .map(joinEntries)
    .filter((menu) => new Set(menu.map(({ label }) => label)).size > Math.max(1, menu.length / 2))
    .filter((menu) => menu.filter(({ isOwn }) => isOwn).length < 2)
    .map((menu) => ({ menu, signs: countSigns(menu, selves, owns, shown) }))
    .filter(({ signs }) => signs >= LEAST_SIGNS);
  const best = bestOf(scored, ({ menu, signs }) => signs + Math.log10(menu.length));
  if (!best) return [];
  const kindOf = (menu: MenuEntry[]): string => menu[0]!.field?.name ?? shapeOf(menu[0]!.parts);
  const alike = scored.filter(({ menu }) => kindOf(menu) === kindOf(best.menu));
  // Other menus of the kind also lead to the page's own channel, under names such as "This week".
  const own = owns[0]!;
  const places = [...own.keys()].filter(
    (place) => share(best.menu, ({ parts }) => parts.get(place) !== own.get(place)) > 0.5,
  );
  const isOther = ({ parts, isOwn, field }: MenuEntry): boolean =>
    !isOwn &&
    (field !== undefined ||
      places.length === 0 ||
      places.some((place) => parts.get(place) !== own.get(place)));
  const more = alike
    .flatMap(({ menu }) => menu)
    .filter((entry) => (entry.isOwn ? entry.isHeading : isOther(entry)));
  const found = joinEntries([...best.menu, ...more]).map(
    ({ label, link, field, image, isOwn }): ChannelChoice => ({
      ...splitChannelNumber(withoutGuideWords(label)),
      link,
      field,
      logo: resolveLink(image && logoAddressOf(image), document.baseUrl ?? addresses[0]!.href)?.href,
      isShown: isOwn,
    }),
  );
  const named = found.some(({ isShown }) => isShown)
    ? undefined
    : found.find(({ name }) => fold(name) === fold(shown.channel ?? ''));
  return found.map((channel) => (channel === named ? { ...channel, isShown: true } : channel));
}
