import { decodeXML } from 'entities/decode';
import { escapeText } from './dtd.ts';

/** What to write in the place of an address. Undefined leaves its element out. */
export type AddressFilter = (address: string, kind: 'link' | 'picture') => string | undefined;

/** Exact for elements as Tidemark writes them, where "<", ">" and an attribute's quotes are always escaped. */
const ADDRESS =
  /((?:\n {4})?<icon src=")([^"]*)("[^>]*>)|((?:\n {4})?<(url|image|review(?= type="url"))\b[^>]*>)([^<]*)(<[^>]*>)/g;

/** The written children of a channel or a programme, with each address put through `filter`. */
export function filterAddresses(children: string, filter: AddressFilter): string {
  const rewrite = (before: string, written: string, after: string, kind: 'link' | 'picture'): string => {
    const address = written.includes('&') ? decodeXML(written) : written;
    const allowed = filter(address, kind);
    if (allowed === undefined) return '';
    return before + (allowed === address ? written : escapeText(allowed).replaceAll('"', '&quot;')) + after;
  };
  return children.replace(
    ADDRESS,
    (
      _,
      icon: string | undefined,
      source: string,
      rest: string,
      open: string,
      name: string,
      text: string,
      close: string,
    ) =>
      icon
        ? rewrite(icon, source, rest, 'picture')
        : rewrite(open, text, close, name === 'image' ? 'picture' : 'link'),
  );
}
