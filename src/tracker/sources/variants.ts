// Which of a page's variants is meant: the one that it shows, or the one that a product is.
import type { Offer, Variant } from '../../reader/kinds.ts';
import type { Hints } from '../../reader/hints/hints.ts';
import { UNSURE } from '../../reader/outcome.ts';
import type { Page } from '../../reader/page/page.ts';
import { GUESSED } from '../../reader/price/variants/find.ts';
import { hasOwnPrice, optionsKey } from '../../reader/price/variants/labels.ts';
import { variantNamer } from '../../reader/price/variants/offer.ts';
import { offerOf, type Reading } from '../../reader/reading.ts';
import { type ProductDetails, evidenceAmong, findVariantOf } from '../products/matching.ts';
import type { Context } from '../runtime/context.ts';

const KEPT_FIELDS = ['amount', 'currency', 'availability', 'gtin', 'listPrice'] as const;

export interface OfferedVariant extends Variant {
  /** What chooses it, as `hints.variant`: its options, or its id where they do not tell it from another. */
  hint: string;
  /** Its options: "2 TB / Black". */
  label: string;
  /** What its product would be called. */
  name: string;
}

export function heldVariantId({ recipe }: Pick<Reading, 'recipe'>): string | undefined {
  return recipe?.kind === 'price' ? recipe.variant?.id : undefined;
}

/** Empty unless there are several to choose from. */
export function variantChoices(reading: Reading): OfferedVariant[] {
  const { variants = [], recipe } = reading;
  const offer = offerOf(reading);
  if (!offer || variants.length < 2 || areVariantsDoubtful(reading)) return [];
  const nameOf = variantNamer(offer, recipe?.kind === 'price' ? recipe.heading?.text : undefined, variants);
  const alike = Map.groupBy(variants, ({ options }) => optionsKey(options));
  const choices = variants.map((variant) => {
    const { id, options } = variant;
    const [label, key] = [options.join(' / ') || id, optionsKey(options)];
    const hint = key !== '' && alike.get(key)!.length === 1 ? label : id;
    return { ...variant, hint, label, name: nameOf(options) ?? label };
  });
  // Those that neither options nor an id tell apart cannot be chosen.
  const named = Map.groupBy(choices, ({ hint }) => hint);
  const distinct = choices.filter(({ hint }) => named.get(hint)!.length === 1);
  return distinct.length > 1 ? distinct : [];
}

/** The variant whose price a reading gives. Undefined if that cannot be told, as when they all cost the same. */
function shownVariant(reading: Reading, choices: OfferedVariant[]): OfferedVariant | undefined {
  const offer = offerOf(reading);
  const priced = choices.filter(({ amount }) => amount === offer?.amount);
  const [found, another] =
    priced.length > 1 ? priced.filter(({ gtin }) => gtin && gtin === offer?.gtin) : priced;
  return another ? undefined : found;
}

/** With no known format, a list may be of sellers or accessories, unless its options are sizes or editions. */
export function isGuessed({ recipe, variants = [] }: Reading): boolean {
  const source = recipe?.kind === 'price' ? recipe.variants?.source : undefined;
  return GUESSED.includes(source ?? '') && !variants.every(({ options }) => options.some(hasOwnPrice));
}

/** Nobody is asked to choose from what is more likely a page's sellers, accessories or tabs. */
export function areVariantsDoubtful(reading: Reading): boolean {
  const { recipe } = reading;
  const locator = recipe?.kind === 'price' && !recipe.variant ? recipe.variants : undefined;
  // Those seldom stand in a form's menus and radio buttons.
  return !!locator?.isUnlikely && !/^(?:menu|radio) /.test(locator.path[0] ?? '') && isGuessed(reading);
}

/**
 * A page's reading with the variant that it shows held, so that its product is named after that one and stays that
 * one. Nobody has chosen it, so this is undefined unless it is sure and says all that the plain reading does.
 */
export async function readShownVariant(
  { pool }: Context,
  page: Page,
  plain: Reading,
  hints?: Hints,
): Promise<Reading | undefined> {
  const isOpen = heldVariantId(plain) === undefined && !hints?.fields?.amount;
  const shown = isOpen && !isGuessed(plain) && shownVariant(plain, variantChoices(plain));
  if (!shown || plain.confidence! < UNSURE) return undefined;
  const held = await pool.run('learn', page, 'price', { ...hints, variant: shown.hint });
  const [before, after] = [offerOf(plain)!, offerOf(held)];
  const isSame = KEPT_FIELDS.every((field) => before[field] == null || before[field] === after?.[field]);
  return isSame && held.confidence! >= UNSURE ? held : undefined;
}

/** The variant that a product's offers are of. A guessed one is not taken where the page's own offer is that already. */
export function matchingVariant(
  offers: ProductDetails[],
  reading: Reading,
  choices: OfferedVariant[],
): OfferedVariant | undefined {
  const [found, own] = [findVariantOf(offers, choices), offerOf(reading)];
  const isNeedless =
    own && isGuessed(reading) && found?.amount === own.amount && evidenceAmong(offers, detailsOf(own));
  return isNeedless ? undefined : choices.find((choice) => choice === found);
}

export function detailsOf(offer: Offer): ProductDetails {
  return { ...offer, name: offer.name ?? '' };
}
