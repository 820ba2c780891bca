import { TidemarkError } from '../error.ts';
import { detectFormat } from '../reader/page/format.ts';
import type { Page } from '../reader/page/page.ts';
import { type Document, parse } from '../markup/index.ts';

/** Parses a page as HTML or XML: as `xml` says, or else as its first bytes suggest. */
export function openMarkup(page: Page, xml: boolean | undefined): Document {
  const { body, contentType, url } = page;
  if (xml !== undefined) return parse(body, { contentType, url, xml });
  const { format, isWorkbook, binary = isWorkbook ? 'a workbook' : undefined } = detectFormat(page);
  if (binary || format === 'json') {
    throw new TidemarkError('failed', `The page is ${binary ?? 'JSON'}, not HTML or XML.`);
  }
  return parse(body, { contentType, url, xml: format === 'xml' });
}
