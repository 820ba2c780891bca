import { HtmlParser } from './html/parse-html.ts';
import { keepShapes } from './keep-shapes.ts';
import type { Report } from './report.ts';
import type { Tree } from './tree/tree.ts';
import { XmlParser } from './xml/parse-xml.ts';

export interface SyntaxOptions {
  xml?: boolean | undefined;
  /**
   * Parse HTML with no implied `html`, `head` or `body`. A tag name parses it as the content of that
   * element (`'tr'`, `'svg path'`); `true` accepts any content, as a template does.
   */
  fragment?: boolean | string | undefined;
}

/** A tree points into its whole source, so each call is given all of it that has come so far. */
export interface Parser {
  /** Builds as much as more source cannot change. */
  advance: (source: string) => void;
  finish: (source: string) => Tree;
}

function parserSpecimen(): unknown {
  return new HtmlParser(undefined, undefined);
}

export function createParser({ xml, fragment }: SyntaxOptions, report?: Report): Parser {
  keepShapes(parserSpecimen);
  return xml
    ? new XmlParser(report)
    : new HtmlParser(fragment === true ? 'template' : fragment || undefined, report);
}
