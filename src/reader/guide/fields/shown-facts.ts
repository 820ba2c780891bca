// What markup shows about a programme: under labels, in named elements, and as badges.
import type { Content } from '../../page/content.ts';
import { baseAddress, resolveLink } from '../../page/links.ts';
import type { MarkupNode } from '../../page/markup-tree.ts';
import { photoAddressOf } from '../../page/photos.ts';
import { joinPieces } from '../../page/text.ts';
import type { PageNode, Piece } from '../../page/tree.ts';
import type { PageRecord } from '../../records/record.ts';
import { fieldsNamed, saysOnly, trimSeparators } from '../words.ts';
import { type Fact, factNamed, type Facts, joinFacts, readDataFacts, readFact } from './facts.ts';

const MOST_PIECES = 80;
const LONGEST_BADGE = 20;
const MOST_IMAGES = 4;
const LABELLED = /^([^:：]{2,32})[:：] ?(.*)$/;
const BRACKETED = /[([]([^()[\]]{1,16})[)\]]/g;
/** Those that need no label. A lone "12" or "R" may be anything. */
const PLAIN_RATING = /^[([]?(TV-(?:Y7?|G|PG|14|MA)|PG(?:-13)?|NC-17|FSK ?\d\d?|(?:6|7|1[0-8])\+)[)\]]?$/;

function readBadge(text: string): Facts {
  if (text.length > LONGEST_BADGE) return {};
  if (saysOnly(text, 'isNew')) return { isNew: true };
  if (factNamed(text, 'text') === 'isRepeat') return { isRepeat: true };
  return { rating: PLAIN_RATING.exec(text)?.[1] };
}

/** The last word of a class names the thing, as in `programme-cast`. */
function factOfClass({ classes }: PageNode): Fact | undefined {
  return classes.map((name) => factNamed(name) ?? factNamed(name.split(/[-_]+/).at(-1)!)).find(Boolean);
}

/** The value of a label runs to the end of its line or block, or to the next label. */
function valueAfter(pieces: Piece[], at: number, begun: string): string {
  const rest = pieces.slice(at + 1);
  const { block } = (begun ? pieces[at] : rest[0])?.node ?? {};
  const end = rest.findIndex(
    ({ node, text, gap }, place) =>
      node.block !== block || LABELLED.test(text) || (gap === 'line' && (place > 0 || begun !== '')),
  );
  const own = rest.slice(0, end < 0 ? undefined : end);
  // Links that stand side by side are a list.
  const isListed = own.length > 1 && own.every(({ node }) => node.link ?? node.tag === 'li');
  return trimSeparators(
    `${begun} ${isListed ? own.map(({ text }) => text).join(', ') : joinPieces(own)}`.trim(),
  );
}

function readPiece(pieces: Piece[], at: number): Facts {
  const { text, node } = pieces[at]!;
  const [, label = ['dt', 'th'].includes(node.block.tag) ? text : '', begun = ''] = LABELLED.exec(text) ?? [];
  const labelled = label ? factNamed(label, 'text') : undefined;
  if (labelled) return readFact(labelled, valueAfter(pieces, at, begun));
  const isAlone = ({ parent }: PageNode): boolean =>
    parent !== undefined && (node.tag === 'li' || node.tag === 'a');
  const named = factOfClass(node) ?? (isAlone(node) ? factOfClass(node.parent!) : undefined);
  const isLabel = factNamed(text, 'text') !== undefined;
  const stated =
    named && !isLabel && named !== 'isNew' && named !== 'isRepeat'
      ? readFact(named, trimSeparators(text))
      : {};
  return { ...readBadge(text), ...stated };
}

/** `title` holds the programme's title, whose words are no badge unless they stand in brackets. */
export function readShownFacts(pieces: Piece[], title: Piece[]): Facts {
  const few = pieces.slice(0, MOST_PIECES);
  return joinFacts(
    few.flatMap(({ text, index }, at) => [
      ...(title.some((piece) => piece.index === index) ? [] : [readPiece(few, at)]),
      ...[...text.matchAll(BRACKETED)]
        .filter((match) => match.index + match[0].length >= text.length - LONGEST_BADGE)
        .map(([, inside]) => readBadge(inside!)),
    ]),
  );
}

/** Scripts are often given a programme's data in the attributes of its element. */
function readAttributes(node: PageNode, base: string): Facts {
  const data = (node as MarkupNode).element.attributes.filter(({ name }) => name.startsWith('data-'));
  return readDataFacts(
    Object.fromEntries(data.map(({ name, value }) => [name.slice('data-'.length), value])),
    base,
  );
}

function findPicture({ parts }: PageRecord, base: string): string | undefined {
  const images = parts
    .filter(({ isPartial }) => !isPartial)
    .flatMap(({ node }) =>
      node.tag === 'img' ? [node] : node.tree.byTag('img', node).slice(0, MOST_IMAGES),
    );
  const isOther = (image: PageNode): boolean =>
    [image, image.parent!].some(
      (node) => fieldsNamed(node).has('channel') || /\b(?:logo|icon|badge|rating|flag)/.test(node.naming),
    );
  const address = images
    .filter((image) => !isOther(image))
    .map(photoAddressOf)
    .find((written) => written && !/logo|icon|picto|\.gif\b/i.test(written));
  return resolveLink(address, base)?.href;
}

export function readRecordFacts(content: Content, record: PageRecord, title: Piece[]): Facts {
  const base = baseAddress(content);
  const whole = record.parts.length === 1 && !record.parts[0]!.isPartial ? record.parts[0]!.node : undefined;
  return joinFacts([
    readShownFacts(record.pieces, title),
    whole ? readAttributes(whole, base) : {},
    { picture: findPicture(record, base) },
  ]);
}
