import { openContent } from '../../../src/reader/page/open.ts';

export const open = (text, contentType?: string) =>
  openContent({ body: Buffer.from(text), url: 'https://shop.example/', contentType });
