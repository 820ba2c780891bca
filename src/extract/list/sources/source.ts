import type { Listing } from '../listing.ts';
import type { ListSource } from '../recipe.ts';
import { csvListing } from './csv.ts';
import { dataListing } from './data.ts';
import { markupListing } from './markup.ts';
import type { Reader } from './reader.ts';

/** The items at a source; none if the page is of another format. `most` allows a quick look at a few. */
export function listingAt(reader: Reader, source: ListSource, most?: number): Listing {
  const { format } = reader.content;
  if (source.in === 'data' && format !== 'csv') return dataListing(reader, source, most);
  if (source.in === 'markup' && format === 'html') return markupListing(reader, source, most);
  return source.in === 'csv' && format === 'csv' ? csvListing(reader) : { source, items: [] };
}
