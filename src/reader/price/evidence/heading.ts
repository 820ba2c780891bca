import { pageAmounts } from '../../page/amounts.ts';
import type { Content } from '../../page/content.ts';
import { regionsAround } from '../../page/regions.ts';
import { joinAsName, shownPieces, splitLines } from '../../page/text.ts';
import { closest, type PageNode, positionOf } from '../../page/tree.ts';
import { type Features, logScale, nearness } from '../../ranking/ranker.ts';
import { bestOf } from '../../statistics.ts';
import { headingRanker } from '../rankers.ts';
import { SYNTAXES } from '../schema-org/stated-offer.ts';
import { readAllOffers } from '../schema-org/read.ts';
import { likenessTo, LONGEST_NAME, readTitles } from './names.ts';

/** The element that names the page's product. */
export interface ProductHeading {
  node: PageNode;
  text: string;
}

export const LARGEST_HEADING = 150;
const MOST_LINES = 3;
const MOST_NAMES = 5;
const MOST_EXAMINED = 60;
const MOST_CANDIDATES = 16;
const LEAST_LIKENESS = 0.3;

export function readHeading(node: PageNode): ProductHeading {
  const pieces = node.end - node.index > LARGEST_HEADING ? [] : shownPieces(node);
  // Menus and badges inside a heading stand on lines of their own.
  const lines = splitLines(pieces).map(joinAsName);
  const text = lines.length > MOST_LINES ? bestOf(lines, ({ length }) => length)! : lines.join(' ');
  return { node, text: text.slice(0, LONGEST_NAME) };
}

/** The first headings, and the elements whose text is much of one of the names. */
function findNamingNodes({ tree }: Content, names: string[]): Set<PageNode> {
  const lowered = names.map((name) => name.toLowerCase());
  const shortest = Math.min(...names.map(({ length }) => length)) / 3;
  const quotes = (text: string): boolean =>
    lowered.some((name) => (text.length * 3 > name.length && name.includes(text)) || text.startsWith(name));
  const nodes = new Set<PageNode>();
  for (const { node, text } of tree.pieces) {
    const { heading } = node;
    if (heading && (heading.tag === 'h1' || (heading.tag < 'h4' && nodes.size < MOST_EXAMINED)))
      nodes.add(heading);
    else if (text.length > shortest && text.length < LONGEST_NAME && quotes(text.toLowerCase()))
      nodes.add(heading ?? node);
    if (nodes.size > 2 * MOST_EXAMINED) break;
  }
  return nodes;
}

/** What may name the product, with the evidence for each. The last stands for a page on which nothing does. */
export function findHeadingCandidates(content: Content): { heading?: ProductHeading; features: Features }[] {
  const { tree, page } = content;
  const titles = readTitles(content);
  const stated = SYNTAXES.flatMap((syntax) => readAllOffers(content, syntax)).filter(
    ({ product }) => !product.isAside,
  );
  const names = [...new Set([...titles, ...stated.flatMap(({ product }) => product.name ?? [])])].slice(
    0,
    MOST_NAMES,
  );
  const slug = bestOf(URL.parse(page.url)?.pathname.split(/[/.]/) ?? [], ({ length }) => length) ?? '';
  const likeTitle = likenessTo([...titles, ...titles.map((title) => title.split(' - ')[0]!)]);
  const [likeAny, likeAddress] = [likenessTo([...names, slug]), likenessTo([slug])];
  const amounts = pageAmounts(content);
  const headings = [...findNamingNodes(content, names)]
    .map(readHeading)
    .filter(
      ({ node, text }) =>
        text && (node.tag === 'h1' || Math.max(likeTitle(text), likeAny(text)) > LEAST_LIKENESS),
    );
  const merit = ({ node, text }: ProductHeading): number => likeTitle(text) + Number(node.tag === 'h1');
  const kept = new Set(
    headings.toSorted((one, other) => merit(other) - merit(one)).slice(0, MOST_CANDIDATES),
  );

  const candidates = [...kept].map((heading) => {
    const { node, text } = heading;
    const position = positionOf(tree.pieces, node.index);
    const next = amounts[positionOf(amounts, node.index)];
    const features: Features = {
      'tag: h1': node.tag === 'h1',
      'like: title': likeTitle(text),
      'like: address': likeAddress(text),
      'look: link': (node.link ?? node.pieces[0]?.node.link) !== undefined,
      'look: listed': closest(node, ({ tag }) => tag === 'li') !== undefined,
      'place: order': logScale(headings.indexOf(heading)),
      'amount: near': next && nearness(next.first - position, 12),
      'amount: stated':
        next &&
        stated.some(({ offer }) => offer.amount === next.amount) &&
        nearness(next.first - position, 30),
    };
    for (const kind of regionsAround(node)) features[`region: ${kind}`] = true;
    return { heading, features };
  });
  return [...candidates, { features: { none: true } }];
}

export function findHeading(content: Content): ProductHeading | undefined {
  if (content.format !== 'html') return undefined;
  return bestOf(findHeadingCandidates(content), ({ features }) => headingRanker.score(features))?.heading;
}
