import { openContent } from '../../../../src/reader/page/open.ts';
import type { Page } from '../../../../src/reader/page/page.ts';

export const open = (body: string | Uint8Array, page: Partial<Page> = {}) =>
  openContent({
    body: typeof body === 'string' ? Buffer.from(body) : body,
    url: 'https://site.example/',
    ...page,
  });
