// Which of a page's images is the photo of a product.
import { coverage, similarity } from '../../text/similarity.ts';
import type { Content } from './content.ts';
import { baseAddress, resolveLink } from './links.ts';
import { metaContent } from './meta.ts';
import type { PageNode } from './tree.ts';

/** Where a script will find the photo, `src` holds a stand-in. */
const ADDRESS_ATTRIBUTES = ['data-src', 'data-lazy-src', 'data-original', 'data-lazy', 'src'];
const SET_ATTRIBUTES = ['data-srcset', 'data-lazy-srcset', 'srcset'];
/** No photo at all: inline data, a drawing, or an address with blanks to fill in. */
const UNUSABLE = /^\s*data:|\.svg(?:$|[?#])|[{}]|^(?:null|undefined)$/i;
const STAND_IN =
  /(?<![a-z])(?:place-?holder|no[-_]?(?:image|photo)|spacer|spinner|blank\.|loading\.|logo(?![-_][a-z]))/i;
/** For the blank that lazy loaders leave in an address. */
const WIDTH = '360';
const SMALLEST_SIDE = 48;
const MOST_COMPARED = 200;
/** How like the name an image's caption must be, on a page that also shows other products. */
const LEAST_LIKENESS = 0.85;

function isPhoto(address: string | undefined): address is string {
  if (!address?.trim() || UNUSABLE.test(address)) return false;
  const path = address.split('?', 1)[0]!;
  return !STAND_IN.test(path.slice(path.lastIndexOf('/') + 1));
}

/** The address of an `img` as written, unless it is an icon or a stand-in. */
export function photoAddressOf(image: PageNode): string | undefined {
  const sides = ['width', 'height'].map((name) => Number(image.attribute(name))).filter((side) => side > 0);
  const withWidth = (name: string): string | undefined => image.attribute(name)?.replace('{width}', WIDTH);
  const firstOfSet = (name: string): string | undefined =>
    /[^\s,]\S*[^\s,]/.exec(image.attribute(name) ?? '')?.[0];
  if (sides.length > 0 && Math.max(...sides) < SMALLEST_SIDE) return undefined;
  return ADDRESS_ATTRIBUTES.map(withWidth).find(isPhoto) ?? SET_ATTRIBUTES.map(firstOfSet).find(isPhoto);
}

/** The first of the images whose caption is most like the name. */
function findCaptioned({ tree }: Content, name: string): string | undefined {
  let best: { likeness: number; address: string } | undefined;
  for (const image of tree.isData ? [] : tree.byTag('img').slice(0, MOST_COMPARED)) {
    const caption = image.attribute('alt');
    // A word more makes another model: "K2 Pro" is no "K2".
    const likeness = caption && coverage(caption, name) === 1 ? similarity(caption, name) : 0;
    const address = likeness > (best?.likeness ?? LEAST_LIKENESS) && photoAddressOf(image);
    if (address) best = { likeness, address };
    if (best?.likeness === 1) break;
  }
  return best?.address;
}

/** The photo of a page's own product. `stated` is what the page's data gives. */
export function findProductPhoto(
  content: Content,
  name: string | undefined,
  stated?: string,
): string | undefined {
  const { document } = content;
  const declared = [stated, metaContent(document, 'og:image'), metaContent(document, 'twitter:image')];
  const address = declared.find(isPhoto) ?? (name && findCaptioned(content, name));
  return resolveLink(address, baseAddress(content))?.href;
}
