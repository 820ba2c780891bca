// The extension uses these too, so nothing here may need Node.

/** Whether an address is on one of the sites that the user has allowed. */
export function isOnSites(url: string, sites: string[]): boolean {
  const { hostname } = new URL(url);
  return sites.some((site) =>
    site.startsWith('*') ? `.${hostname}`.endsWith(site.slice(1)) : site === hostname,
  );
}

/** Whether a page that was loaded is at the path that was asked for. A site may move to https, or add a slash. */
export function isAtPath(reached: string, asked: string): boolean {
  const [one, other] = [reached, asked].map((url) => pathOf(url).replace(/^https?|\/$/g, ''));
  return one === other;
}

/** An address without its query and fragment. */
export function pathOf(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}
