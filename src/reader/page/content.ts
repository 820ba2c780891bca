import type { Document } from '../../markup/index.ts';
import type { Format } from './format.ts';
import type { Json } from './data/json.ts';
import type { Page } from './page.ts';
import type { PageTree } from './tree.ts';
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
