import { isAscii, isUtf8 } from 'node:buffer';
import { decode, parse } from '../../markup/index.ts';
import type { Content } from './content.ts';
import { parseJsonBody } from './data/json-body.ts';
import { xmlAsData } from './data/xml.ts';
import { detectFormat } from './format.ts';
import { pageMoneyContext } from './money-context.ts';
import type { Page } from './page.ts';
import { buildTree } from './trees.ts';
import { workbookCsv } from './workbook.ts';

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
