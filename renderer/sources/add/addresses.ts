const WEB_ADDRESS = /https?:\/\/[^\s<>"]+/gi;
const CLOSING_PUNCTUATION = /[.,;]$/;

/**
 * The addresses in pasted text, each once. A line with no "http" in it is passed on whole, so that "shop.example/item"
 * works and a typing slip gets its own message.
 */
export function addressesIn(text: string): string[] {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  const addresses = lines.flatMap((line) => {
    const found = line.match(WEB_ADDRESS);
    if (!found || found[0] === line) return line === '' ? [] : [line];
    return found.map((address) => address.replace(CLOSING_PUNCTUATION, ''));
  });
  return [...new Set(addresses)];
}
