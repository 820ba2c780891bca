// A channel's logo and number, where they stand beside its name.
import { fold, tidy } from '../../../text/tidy.ts';
import type { Programme } from '../../../values/programme.ts';
import { isObject } from '../../page/data/json.ts';
import { baseAddress, resolveLink } from '../../page/links.ts';
import { spellOut } from '../../page/naming.ts';
import type { PageNode } from '../../page/tree.ts';
import type { RecordCell } from '../../records/columns.ts';
import type { GuideSource } from '../source.ts';
import { fieldsNamed } from '../words.ts';
import { findAddressIn } from './facts.ts';

export type ChannelMarks = Pick<Programme, 'channelLogo' | 'channelNumber'>;

const NUMBER = /^[1-9]\d{0,3}(?:[.-]\d\d?)?$/;
const MOST_LEVELS = 3;
const MOST_PIECES = 3;
const MOST_PLACES = 4;

/** `cell` holds the channel's name. In a programme's own object, a key must say that it is the channel's. */
export function readDataMarks(
  { content }: GuideSource,
  { node }: RecordCell,
  record: PageNode,
): ChannelMarks {
  const owner = node.parent?.value;
  if (!isObject(owner)) return {};
  const prefix = node.parent === record ? '(?:channel|station) ' : '(?:(?:channel|station) )?';
  const under = (names: string): (typeof owner)[string][] =>
    Object.entries(owner).flatMap(([key, value]) =>
      new RegExp(`^(?:${names})$`).test(spellOut(key)) ? [value] : [],
    );
  return {
    channelLogo: findAddressIn(under(`${prefix}(?:logo|icon)s?(?: ur[il])?`), content.page.url),
    channelNumber: under(`${prefix}(?:number|no|num)|lcn`)
      .flatMap((value) => (typeof value === 'object' ? [] : String(value)))
      .find((text) => NUMBER.test(text)),
  };
}

/** Makes a function that finds the logo and the number that stand alone with a channel's name. */
export function makeMarksFinder(
  { content, tree }: GuideSource,
  names: Set<string>,
): (name: string) => ChannelMarks {
  const base = baseAddress(content);
  const pieces = Map.groupBy(
    tree.pieces.filter(({ text }) => names.has(text)),
    ({ text }) => text,
  );
  const captioned = Map.groupBy(tree.byTag('img'), (image) =>
    fold(image.attribute('alt') ?? image.attribute('title') ?? '').replace(/^logo | logo$/, ''),
  );
  const findAround = (node: PageNode, name: string): PageNode[] => {
    const around: PageNode[] = [];
    const isOwn = ({ pieces: held }: PageNode): boolean =>
      held.length <= MOST_PIECES && held.every(({ text }) => text === name || NUMBER.test(text));
    for (let at: PageNode | undefined = node; at && around.length < MOST_LEVELS && isOwn(at); at = at.parent)
      around.push(at);
    return around;
  };
  // The page of one channel may state its number anywhere, if it states only one.
  const stated =
    names.size === 1 && tree === content.tree
      ? content.document.select('[class*=channel-num i], [class*=channel_num i], [class*=channelnum i]')
      : [];
  const sole =
    stated.length === 1 ? /^(?:\p{L}+\.? )?(\d{1,4})$/u.exec(tidy(stated[0]!.textContent))?.[1] : undefined;
  return (name) => {
    const around = (pieces.get(name) ?? [])
      .slice(0, MOST_PLACES)
      .flatMap(({ node }) => findAround(node, name));
    const beside = around.map((node) => tree.byTag('img', node)).filter(({ length }) => length === 1);
    const logo = [...(captioned.get(fold(name)) ?? []), ...beside.flat()].map(logoAddressOf).find(Boolean);
    const number = around
      .flatMap((node) => node.pieces)
      .find(
        ({ text, node }) => text !== name && (fieldsNamed(node).has('number') || /\blcn\b/.test(node.naming)),
      );
    return { channelLogo: resolveLink(logo, base)?.href, channelNumber: number?.text ?? sole };
  };
}

/** Where a script will find the picture, `src` holds a stand-in. */
const ADDRESS_ATTRIBUTES = ['data-src', 'data-lazy-src', 'data-original', 'src'];
const STAND_IN = /^\s*data:|[{}]|place-?holder|spacer|blank\.|pixel\./i;

/** The address of a channel's `img` as written. Unlike a photo, it may be small or a drawing. */
export function logoAddressOf(image: { attribute(name: string): string | undefined }): string | undefined {
  return ADDRESS_ATTRIBUTES.map((name) => image.attribute(name)).find(
    (address) => address && !STAND_IN.test(address),
  );
}

/** The parts of "101 North One" or "7. Isle TV". A small bare number may be part of the name, as in "5 Star". */
export function splitChannelNumber(label: string): { name: string; number?: string } {
  const [, long, marked, name] =
    /^(?:(\d{3,4}) |(\d{1,4})(?:\.| [-–·|]) )((?:\d+ ?)?\p{L}.*)$/u.exec(label) ?? [];
  return name ? { name, number: long ?? marked } : { name: label };
}
