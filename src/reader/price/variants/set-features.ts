import type { Content } from '../../page/content.ts';
import { type Features, logOdds, logScale } from '../../ranking/ranker.ts';
import { distinctShare, sample, share } from '../../statistics.ts';
import { scoreLikeness } from '../schema-org/subject.ts';
import { findAddressed } from './address.ts';
import type { ProductEvidence, VariantCandidate } from './candidate.ts';
import { findVariantsNamed } from './choose.ts';
import { optionsKey, splitOption } from './labels.ts';
import { labelFeatures } from './options.ts';

const SAMPLE = 12;

/** Whether most of a candidate's variants have an option whose words another has. */
function isEchoed({ variants }: VariantCandidate, said: Set<string>): boolean {
  const isSaid = (option: string): boolean => splitOption(option).every((word) => said.has(word));
  return share(sample(variants, SAMPLE), ({ options }) => options.some(isSaid)) > 0.6;
}

function isAssumed({ variants }: VariantCandidate): boolean {
  return variants.some(({ isPriceAssumed }) => isPriceAssumed);
}

export function isAskedFor(
  { variants }: VariantCandidate,
  { page }: Content,
  { wanted }: ProductEvidence,
): boolean {
  return (
    findAddressed(variants, page.url)?.length === 1 ||
    (!!wanted && findVariantsNamed(variants, wanted).length > 0)
  );
}

/** What speaks for each candidate being the product's variants, and all of them. */
export function variantSetFeatures(
  candidates: VariantCandidate[],
  content: Content,
  product: ProductEvidence,
): Features[] {
  const said = candidates.map(
    ({ variants }) => new Set(variants.flatMap(({ options }) => options.flatMap(splitOption))),
  );
  return candidates.map((candidate, position) => {
    const { variants, locator, owner, optionProbability } = candidate;
    const form = labelFeatures(
      variants.map(({ options }) => options.join(' ')),
      content.tree,
    );
    const amounts = variants.flatMap(({ amount }) => (amount ? Number(amount) : []));
    const isStranger = (other: VariantCandidate): boolean => other.locator.source !== locator.source;
    const echoes = candidates.filter((_, at) => at !== position && isEchoed(candidate, said[at]!));
    return {
      [`source: ${locator.source}`]: true,
      size: logScale(Math.min(variants.length, SAMPLE)),
      'options: likely': optionProbability !== undefined && logOdds(optionProbability) / 3,
      'options: repeated': 1 - distinctShare(variants.map(({ id, options }) => optionsKey(options) || id)),
      'options: long': form['label: long'],
      'options: usual': form['label: usual'],
      'options: measure': form['label: measure'],
      'options: serial': form['label: serial'],
      'options: echoed': echoes.some(isStranger),
      'options: part of more': echoes.some(
        (other) =>
          other.variants.length > variants.length &&
          other.variants[0]!.options.length > variants[0]!.options.length &&
          (isAssumed(candidate) || !isAssumed(other)),
      ),
      'amounts: lack the price': product.amount !== null && !amounts.includes(Number(product.amount)),
      'amounts: assumed': isAssumed(candidate),
      'amounts: vary': new Set(amounts).size > 1,
      'amounts: spread': Math.min(1, Math.log(Math.max(...amounts) / Math.min(...amounts)) / 3),
      'asked for': isAskedFor(candidate, content, product),
      'owner: unlike': owner !== undefined && 1 - scoreLikeness(owner, product.names),
      ...candidate.features,
    };
  });
}
