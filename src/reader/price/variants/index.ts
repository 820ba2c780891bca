export {
  type PricedVariant,
  type ProductEvidence,
  type VariantLocator,
  variantLocatorSchema,
} from './candidate.ts';
export { chooseVariant, type VariantChoice } from './choose.ts';
export { findVariants, readVariants, type VariantSet } from './find.ts';
export {
  findHeldVariant,
  type HeldVariant,
  heldVariantSchema,
  holdVariant,
  listVariants,
  offerOfVariant,
} from './held.ts';
