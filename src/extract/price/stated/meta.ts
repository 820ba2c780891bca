import type { Document } from '../../../markup/index.ts';
import { metaContent } from '../../../reader/page/meta.ts';

export { metaContent };

/** Whether a page calls itself an article, as many shops' pages wrongly do. */
export function declaresArticle(document: Document): boolean {
  return /article|blog/i.test(metaContent(document, 'og:type') ?? '');
}
