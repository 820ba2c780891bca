import type { Document } from '../../markup/index.ts';
import type { Content } from './content.ts';
import { clip, tidy, words } from '../../text/tidy.ts';
import { hostWithoutWww } from './links.ts';

const LONGEST_TITLE = 200;
const LONGEST_SITE_NAME = 60;
const SHORTEST_HOST_WORD = 3;
const TITLE_SEPARATOR = / [-–—:·»] |[|｜]|: /;
const SITE_META = new Set(['og:site_name', 'application-name']);
/** Names are declared in the head, among the first tags. */
const MOST_META_TAGS = 80;

function declaredSite(document: Document): string | undefined {
  let declared: string | undefined;
  for (const meta of document.byTag('meta').slice(0, MOST_META_TAGS)) {
    const name = meta.attribute('property') ?? meta.attribute('name') ?? '';
    const site = SITE_META.has(name) && tidy(meta.attribute('content') ?? '');
    if (site && name === 'og:site_name') return site;
    if (site) declared = site;
  }
  return declared;
}

/** Whether some words are the name in an address: "Harbour Tools" in `www.harbour-tools.example`. */
export function namesHost(text: string, url: string): boolean {
  const host = hostWithoutWww(url);
  const name = words(text).join('').replace(/^www/, '');
  return name.length >= SHORTEST_HOST_WORD && host.replace(/[.-]/g, '').includes(name);
}

/** What a page calls itself and its site, where it says. */
export function readPageNames(content: Content): { title?: string; site?: string } {
  if (content.format !== 'html' && content.format !== 'xml') return {};
  const { document, page } = content;
  const title = tidy(document.title) || tidy(document.nthTag('h1', 0)?.toText() ?? '');
  const parts = title.slice(0, 2 * LONGEST_TITLE).split(TITLE_SEPARATOR);
  const site = declaredSite(document) ?? parts.findLast((part) => namesHost(part, page.url))?.trim();
  return {
    ...(title && { title: clip(title, LONGEST_TITLE) }),
    ...(site && { site: clip(site, LONGEST_SITE_NAME) }),
  };
}
