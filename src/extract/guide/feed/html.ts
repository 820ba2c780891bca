import { findClocks } from '../../../values/clock.ts';
import { type Content, openContent } from '../../content.ts';
import { walk } from '../../data/index.ts';

const BLOCK_TAG = /<(?:div|li|tr|td|table|article|section|p|span|a|dt|h\d|time)[\s>]/i;
const OPENS_WITH_ROW = /^\s*<(?:tr|tbody|thead)[\s>]/i;
const INSPECTED_LENGTH = 200_000;

/** The HTML that a JSON or XML page carries in its strings, as a page of its own; if it tells any time. */
export function htmlInFeed({ page, json }: Content): Content | undefined {
  if (json === undefined) return undefined;
  const fragments: string[] = [];
  walk(json, ({ value }) => {
    if (typeof value !== 'string' || !BLOCK_TAG.test(value)) return;
    // Outside a table, the HTML parser would drop the tags of rows.
    fragments.push(OPENS_WITH_ROW.test(value) ? `<table>${value}</table>` : `<div>${value}</div>`);
  });
  const html = `<!doctype html>${fragments.join('\n')}`;
  if (findClocks(html.slice(0, INSPECTED_LENGTH)).length === 0) return undefined;
  return openContent({
    ...page,
    body: new TextEncoder().encode(html),
    contentType: 'text/html; charset=utf-8',
  });
}
