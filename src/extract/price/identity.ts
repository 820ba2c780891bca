import { pathOf } from '../../reader/recipe/element-path.ts';
import type { Appraisal } from './appraise.ts';
import { statementsAbout } from './candidates.ts';
import { nameOf } from './offer.ts';
import type { Identity } from './recipe.ts';
import { metaContent } from './stated/meta.ts';

function canonicalAddress({ content: { document, page } }: Appraisal): string | undefined {
  const link = document.byTag('link').find((each) => each.attribute('rel')?.toLowerCase() === 'canonical');
  const written = link?.attribute('href') ?? metaContent(document, 'og:url');
  const url = written ? URL.parse(written, page.url) : null;
  // A template that gives every page the home page's address tells nothing.
  return url && url.pathname + url.search !== '/' ? url.pathname + url.search : undefined;
}

export function identityOf(appraisal: Appraisal): Identity {
  const { heading, titles, price } = appraisal;
  const statements = statementsAbout(price, appraisal.statements);
  return {
    name: nameOf(appraisal),
    heading: heading && { tag: heading.element.tag, text: heading.text, path: pathOf(heading.element) },
    title: titles.at(-1),
    address: canonicalAddress(appraisal),
    sku: statements.find(({ sku }) => sku)?.sku,
    gtin: statements.find(({ offer }) => offer.gtin)?.offer.gtin,
  };
}
