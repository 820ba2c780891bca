/** The permission for a page's site. Firefox allows no port in one. */
export function permissionFor(url: string): chrome.permissions.Permissions {
  return { origins: [`*://${new URL(url).hostname}/*`] };
}

/** The host names that the user has allowed, here or in the browser's own settings. */
export async function allowedSites(): Promise<string[]> {
  const { origins = [] } = await chrome.permissions.getAll();
  return [...new Set(origins.flatMap((pattern) => /:\/\/(\[.+\]|[^/:]+)/.exec(pattern)?.[1] ?? []))].sort();
}
