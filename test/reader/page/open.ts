import { openContent } from '../../../src/reader/page/content.ts';

export const open = (text, contentType = undefined) =>
  openContent({ body: Buffer.from(text), url: 'https://shop.example/', contentType });
