import { isAscii, isUtf8 } from 'node:buffer';
import { decode, type Document, parse } from '../../markup/index.ts';
import { detectFormat, type Format } from './format.ts';
import type { Json } from './data/json.ts';
import { parseJsonBody } from './data/json-body.ts';
import { xmlAsData } from './data/xml.ts';
import type { Page } from './page.ts';
import { pageMoneyContext } from './money-context.ts';
import type { PageTree } from './tree.ts';
import { buildTree } from './trees.ts';
import { workbookCsv } from './workbook.ts';
import type { MoneyContext } from '../../values/currency.ts';

/** A page in the forms that its readers need. Each form is made on first use, and kept. */
export interface Content {
  readonly page: Page;
  readonly format: Format;
  /** For `binary`: what it is, to go in a sentence: "a PDF", "an image". */
  readonly binary: string | undefined;
  /** Empty for `binary`. */
  readonly text: string;
  /** Empty unless the format is `html` or `xml`. */
  readonly document: Document;
  /** The body as data, for `json` and `xml`. Undefined for other formats, and for JSON that is cut off. */
  readonly json: Json | undefined;
  /** The body, in the one form that all formats share. */
  readonly tree: PageTree;
  /** What the page's address, language and own words tell about its currency. */
  readonly money: MoneyContext;
}

/** Scripts fetch rows without their table, and a whole-page parse would drop those tags. */
export const BARE_ROWS = /^\s*<(?:tr|tbody|thead)[\s>]/i;

/** Pages are saved as UTF-8 with their old declaration left in, and no other encoding is valid UTF-8 by chance. */
function contentTypeOf({ body, contentType }: Page): string | undefined {
  return !isAscii(body) && isUtf8(body) ? 'text/plain; charset=utf-8' : contentType;
}

function once<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => (made ??= { value: make() }).value;
}

export function openContent(page: Page): Content {
  const { format, binary, isWorkbook } = detectFormat(page);
  const xml = format === 'xml';

  // A <meta> inside a JSON string or a CSV cell declares nothing, so only HTML is searched for one.
  const text = once(() => {
    if (isWorkbook) return workbookCsv(page.body);
    return binary ? '' : decode(page.body, { contentType: contentTypeOf(page), xml: format !== 'html' });
  });
  const document = once(() =>
    parse(xml || format === 'html' ? text() : '', { xml, fragment: !xml && BARE_ROWS.test(text()) }),
  );
  const json = once(() => {
    if (xml) return xmlAsData(document());
    return format === 'json' ? parseJsonBody(text()) : undefined;
  });

  const tree = once(() => buildTree(content));
  const money = once(() => pageMoneyContext(content));

  const content: Content = {
    page,
    format,
    binary,
    get text() {
      return text();
    },
    get document() {
      return document();
    },
    get json() {
      return json();
    },
    get tree() {
      return tree();
    },
    get money() {
      return money();
    },
  };
  return content;
}
