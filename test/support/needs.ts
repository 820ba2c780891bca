/** For `runIf`. The default reporter only counts skipped tests, so this tells why. */
export function having(what: string, isThere: unknown) {
  if (!isThere) console.warn(`Some tests are skipped: they need ${what}.`);
  return Boolean(isThere);
}
