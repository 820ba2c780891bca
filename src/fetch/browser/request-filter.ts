import { sharesOrigin } from '../request.ts';
import type { BrowserRequest } from './browser.ts';
import type { RequestFilter } from './tab.ts';

const ONLY_FOR_THE_EYE = /^(?:image|media|font)$/i;

/** Adds the source's own headers on its own origin alone, and spares a hidden page its pictures. */
export function requestFilter(
  { url, headers: own, stopsAtRedirect }: BrowserRequest,
  isVisible: boolean,
  onRedirect?: (url: string) => void,
): RequestFilter {
  const withoutPlace = (address: string): string | undefined => address.split('#')[0];
  return (request) => {
    if (stopsAtRedirect && request.isPage && withoutPlace(request.url) !== withoutPlace(url)) {
      onRedirect?.(request.url);
      return undefined;
    }
    if (!isVisible && ONLY_FOR_THE_EYE.test(request.resourceType)) return undefined;
    const isHome = sharesOrigin(new URL(request.url), url);
    // A browser may carry what was added to one request on through its redirect.
    const kept = Object.entries(request.headers).filter(([name, value]) =>
      isHome ? !Object.hasOwn(own, name.toLowerCase()) : own[name.toLowerCase()] !== value,
    );
    return { ...Object.fromEntries(kept), ...(isHome && own) };
  };
}
