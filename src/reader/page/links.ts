import type { Content } from './content.ts';

/** The address that the page's links are relative to. */
export function baseAddress({ document, page }: Content): string {
  return URL.parse(document.head?.nthTag('base', 0)?.attribute('href') ?? '', page.url)?.href ?? page.url;
}

/** The absolute address of a link, if it leads to a page on the web. */
export function resolveLink(link: string | undefined, base: string): URL | undefined {
  if (!link || /^\s*#(?![/!])/.test(link)) return undefined;
  const address = URL.parse(link, base) ?? URL.parse(link);
  return address && /^https?:$/.test(address.protocol) ? address : undefined;
}

/** Empty for what is no address. */
export function hostWithoutWww(url: string): string {
  return URL.parse(url)?.hostname.replace(/^www\./, '') ?? '';
}
