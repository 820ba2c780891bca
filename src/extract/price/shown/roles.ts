import type { Element } from '../../../markup/index.ts';
import { namingOf } from '../../structure/naming.ts';
import { perPage } from '../../structure/per-page.ts';
import type { Span } from '../../text/lines.ts';
import { isCalledCurrent, namesPrice, type Role, roleOfNaming, roleOfWords } from '../role-words.ts';
import { type Labels, pairsOf, withLabels } from './labels.ts';
import { markPriceBands, relate } from './pairs.ts';
import type { Passage } from './passage.ts';
import type { Sighting } from './sightings.ts';
import type { Looks } from './styles.ts';

/** A sighting, and what the words, names and amounts around it say that it is. */
export interface Described extends Sighting, Labels {
  role: Role | undefined;
  /** The role is beyond doubt: the amount is struck through, or the real price stands beside it. */
  isRoleCertain: boolean;
  isStruck: boolean;
  /** A former price stands just before it. */
  isReduced?: boolean;
  isNamedPrice: boolean;
  isCalledCurrent: boolean;
  /** The words of the text node in which it begins. */
  ownText: string;
}

const ROLES_OF_NOTES = new Set<Role>(['saving', 'shipping', 'extra', 'conditional']);
const NAMED_CURRENT =
  /\b(?:current|now|sale|special|final|actual|our ?price|new|to pay|selling|offer price)\b/;

/** The price of something that can be ticked is that of an addition. */
function roleOfControl({ ownElements }: Labels): Role | undefined {
  const label = ownElements.find(({ tag }) => tag === 'label');
  const box = label?.selectFirst('input') ?? label?.previousElementSibling;
  return box?.attribute('type') === 'checkbox' ? 'extra' : undefined;
}

/** Far into prose already. Without a cut, each of many amounts in one text would scan all of it. */
const LONGEST_OWN_TEXT = 500;

// The items of a list repeat their labels and their classes.
const meaningOfWords = perPage((words) => {
  const [before = '', after = ''] = words.split('\n');
  return {
    role: roleOfWords(before, after),
    isCurrent: isCalledCurrent(before),
    isPrice: namesPrice(before.toLowerCase()),
  };
});
const meaningOfNaming = perPage((naming) => {
  const isPrice = namesPrice(naming);
  return { role: roleOfNaming(naming), isCurrent: isPrice && NAMED_CURRENT.test(naming), isPrice };
});

function describeAlone(sighting: Sighting & Labels, { pieces }: Passage, looks: Looks): Described {
  const { before, after, element, ownElements } = sighting;
  const meaningOf = (each: Element): ReturnType<typeof meaningOfNaming> =>
    meaningOfNaming(each, namingOf(each));
  const words = meaningOfWords(element, `${before}\n${after}`);
  const namings = ownElements.map(meaningOf);
  const isStruck = looks.isStruck(sighting.digitsElement);
  const byNaming = words.isCurrent ? undefined : namings.find(({ role }) => role)?.role;
  return Object.assign(sighting, {
    isStruck,
    role: isStruck ? 'former' : (words.role ?? byNaming ?? roleOfControl(sighting)),
    ownText: pieces[sighting.position]?.text.slice(0, LONGEST_OWN_TEXT) ?? '',
    isRoleCertain: isStruck,
    isNamedPrice: words.isPrice || namings.some(({ isPrice }) => isPrice) || meaningOf(element).isPrice,
    isCalledCurrent: words.isCurrent || namings.some(({ isCurrent }) => isCurrent),
  });
}

/** Whether an amount's role rests on words that may be a note of their own: "$65" beside "Delivery in 2 days". */
export function isRoleHearsay({ role, isRoleCertain, before, ownText }: Described): boolean {
  if (!role || !ROLES_OF_NOTES.has(role) || isRoleCertain || before.endsWith(':')) return false;
  return !/\p{Ll}{3}|\p{L}{4}/u.test(ownText);
}

/**
 * Describes each sighting. `name` is where the product's name stands in the passage.
 * An amount in another product's card says nothing about one outside it.
 */
export function describe(
  passage: Passage,
  sightings: Sighting[],
  looks: Looks,
  name?: Span,
  isInCard?: (element: Element) => boolean,
): Described[] {
  const described = withLabels(passage, sightings, name).map((sighting) =>
    describeAlone(sighting, passage, looks),
  );
  for (const [first, second] of pairsOf(described)) {
    // Hidden amounts are mostly those of other variants.
    const areShownAlike = looks.isHidden(first.digitsElement) === looks.isHidden(second.digitsElement);
    if (areShownAlike && isInCard?.(first.element) === isInCard?.(second.element))
      relate(passage, first, second);
  }
  markPriceBands(described);
  return described;
}
