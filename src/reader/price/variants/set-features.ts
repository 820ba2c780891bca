import { REGION_WORDS } from '../../lexicon/regions.ts';
import type { Content } from '../../page/content.ts';
import { regionsAround } from '../../page/regions.ts';
import { type Features, logOdds, logScale, nearness } from '../../ranking/ranker.ts';
import { sample, share } from '../../statistics.ts';
import { scoreLikeness } from '../schema-org/subject.ts';
import { findAddressed } from './address.ts';
import type { Candidate, ProductEvidence } from './candidate.ts';
import { findNamed } from './choose.ts';
import { optionsKey, splitOption } from './labels.ts';
import { labelFeatures, namingFeatures } from './options.ts';

const GENERAL_SOURCES = new Set(['schema-org', 'app-state', 'choices', 'boxes']);
const SAMPLE = 12;

/** The share of one candidate's variants whose words another has. */
function scoreEcho({ variants }: Candidate, said: Set<string>): number {
  return share(sample(variants, SAMPLE), ({ options }) =>
    options.some((option) => splitOption(option).every((word) => said.has(word))),
  );
}

function isAssumed({ variants }: Candidate): boolean {
  return variants.some(({ isPriceAssumed }) => isPriceAssumed);
}

/** What speaks for each candidate being the product's variants, and all of them. */
export function describeSets(
  candidates: Candidate[],
  content: Content,
  product: ProductEvidence,
): Features[] {
  const { tree } = content;
  const said = candidates.map(
    ({ variants }) => new Set(variants.flatMap(({ options }) => options.flatMap(splitOption))),
  );
  return candidates.map((candidate, position) => {
    const {
      variants,
      locator: { source },
      owner,
      naming = '',
      node,
      optionProbability,
    } = candidate;
    const labels = variants.map(({ options }) => options.join(' '));
    const form = labelFeatures(labels, tree);
    const amounts = variants.flatMap(({ amount }) => (amount ? Number(amount) : []));
    const others = candidates.filter((_, at) => at !== position && scoreEcho(candidate, said[at]!) > 0.6);
    const strangers = others.filter(({ locator }) => locator.source !== source);
    const regions = node?.parent ? regionsAround(node.parent) : [];
    return {
      [`source: ${GENERAL_SOURCES.has(source) ? source : 'platform'}`]: true,
      ...namingFeatures('named', naming, tree),
      'named: related': tree.conceptsIn(REGION_WORDS, naming, 'markup').has('related'),
      size: logScale(Math.min(variants.length, SAMPLE)),
      'size: echoed':
        variants.length > 2 &&
        candidates.some(
          (other) => other.locator.source !== source && other.variants.length === variants.length,
        ),
      'options: likely': optionProbability !== undefined && logOdds(optionProbability) / 3,
      'options: missing': share(variants, ({ options }) => options.length === 0),
      'options: repeated':
        1 - new Set(variants.map(({ options }) => optionsKey(options))).size / variants.length,
      'options: long': form['label: long'],
      'options: usual': form['label: usual'],
      'options: measure': form['label: measure'],
      'options: for programs': form['label: for programs'],
      'options: serial': form['label: serial'],
      'options: count from one': form['label: counts from one'],
      'options: echoed': strangers.length > 0,
      'options: part of more': others.some(
        (other) => other.variants.length > variants.length && (isAssumed(candidate) || !isAssumed(other)),
      ),
      'amounts: missing': 1 - amounts.length / variants.length,
      'amounts: lack the price': product.amount !== null && !amounts.includes(Number(product.amount)),
      'amounts: assumed': isAssumed(candidate),
      'amounts: assumed beside stated ones':
        isAssumed(candidate) && others.some((other) => !isAssumed(other)),
      'amounts: vary': new Set(amounts).size > 1,
      'amounts: spread':
        amounts.length > 0 && Math.min(1, Math.log(Math.max(...amounts) / Math.min(...amounts)) / 3),
      'asked for':
        findAddressed(variants, content.page.url)?.length === 1 ||
        (!!product.wanted && findNamed(variants, product.wanted).length > 0),
      'stock: known': share(variants, ({ availability }) => availability),
      'owner: unlike': owner !== undefined && 1 - scoreLikeness(owner, product.names),
      'place: far': node !== undefined && 1 - nearness(node.index - (product.node?.index ?? 0), 200),
      'place: aside': regions.some((region) => region !== 'sidebar'),
      ...candidate.features,
    };
  });
}
