// A programme's element as it is stored: its attributes, ">" and its children, with short tags. What the row's other columns
// say is left out: the channel, times in UTC, and the description, which is most of the text.
import { escapeText, formatAttribute, formatAttributes, formatChildren, type XmltvElement } from './dtd.ts';
import type { XmltvProgramme } from './programme.ts';
import { formatTime } from './time.ts';

const TIME_WITH_OFFSET = /^\d{14} [-+](?!0000)\d{4}$/;
const KEPT_TIMES = /^( start="[^"]*")?( stop="[^"]*")?/;
/** Stands for the description. No other element is written with this text, as ">" is always escaped. */
const DESCRIPTION_MARK = '>></desc>';

function keptTime(name: string, text: string = ''): string {
  return TIME_WITH_OFFSET.test(text) ? ` ${name}="${text}"` : '';
}

/** `hasStop` tells whether the element's own stop is the programme's. */
export function packProgramme(node: XmltvElement, description: string | undefined, hasStop: boolean): string {
  const { start, stop } = node.attributes;
  const described = node.children.find(({ name, text }) => name === 'desc' && text.trim() === description);
  const times = keptTime('start', start) + (hasStop ? keptTime('stop', stop) : '');
  return `${times}${formatAttributes(node)}>${formatChildren(node, described)}`;
}

/** `packed` has had its tags expanded. */
export function unpackProgramme(
  packed: string,
  { channelId, start, stop, description }: XmltvProgramme,
): string {
  const [kept, ownStart, ownStop] = KEPT_TIMES.exec(packed)!;
  return [
    '  <programme',
    ownStart ?? ` start="${formatTime(start)}"`,
    ownStop ?? (stop === null ? '' : ` stop="${formatTime(stop)}"`),
    formatAttribute('channel', channelId),
    packed.slice(kept.length).replace(DESCRIPTION_MARK, () => `>${escapeText(description ?? '')}</desc>`),
    '\n  </programme>\n',
  ].join('');
}
