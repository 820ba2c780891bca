import { element, escapeText, expand, formatChildren, type XmltvElement } from './dtd.ts';
import { linesOf, pictureOf } from './fields.ts';
import type { XmltvChannel } from './programme.ts';

/** As in "101", "5.1" and "5-1". */
const NUMBER = /^\d{1,5}(?:[.-]\d{1,4})?$/;
const WRITTEN_NAME = /\n {4}<display-name[^>]*>([^<]*)<\/display-name>/g;

export function readChannel(node: XmltvElement): XmltvChannel | undefined {
  const { id } = node.attributes;
  if (id === undefined) return undefined;
  const [name = id, ...others] = linesOf(node, 'display-name');
  // <lcn> is not in the DTD, but Tvheadend and its grabbers write it.
  const number = [...linesOf(node, 'lcn'), ...others].find((line) => NUMBER.test(line));
  return { id, name, number, logo: pictureOf(node), xmltv: expand(formatChildren(node)) };
}

function written(child: XmltvElement): string {
  return expand(formatChildren({ ...element('channel'), children: [child] }));
}

/**
 * Those of the element that it was read from, if any. Media centres take the first display name for its name
 * and a further one for its number, so a name that the user gave comes first, and their number is the only one.
 */
export function channelChildren({ id, name, number, logo = '', xmltv = '' }: XmltvChannel): string {
  const nameOf = (text: string): { text: string; child: string } => ({
    text: escapeText(text),
    child: written(element('display-name', text)),
  });
  const wanted = nameOf(escapeText(name) ? name : id);
  let names = [...xmltv.matchAll(WRITTEN_NAME)].map(([child, text]) => ({
    text: text!.replace(/\s{2,}|[\t\n]/g, ' '),
    child,
  }));
  if (names[0]?.text !== wanted.text) names.unshift(wanted);
  if (number !== undefined && names.slice(1).find(({ text }) => NUMBER.test(text))?.text !== number) {
    names = [names[0]!, nameOf(number), ...names.slice(1).filter(({ text }) => !NUMBER.test(text))];
  }
  const rest = xmltv.replace(WRITTEN_NAME, '');
  const icon = written(element('icon', '', { src: logo }));
  return (
    names.map(({ child }) => child).join('') + (rest.includes(icon.replace(/\/>$/, '')) ? '' : icon) + rest
  );
}
