import { readCsv } from '../../../reader/page/csv.ts';
import type { Listing } from '../listing.ts';
import type { Reader } from './reader.ts';
import { settleSeparators } from './separators.ts';
import { addValue, emptyItem, headingsOf } from './value.ts';

export function csvListing({ content, money }: Reader): Listing {
  const { headers, rows } = readCsv(content.text);
  const headings = headingsOf(headers, money);
  const items = rows.map(({ cells, start, end }) => {
    const item = emptyItem();
    const line = content.text.slice(start, end);
    let offset = 0;
    for (const [column, heading] of headings.entries()) {
      const text = cells[column] ?? '';
      const found = line.indexOf(text, offset);
      if (found !== -1) offset = found + text.length;
      const span = found === -1 ? { start, end } : { start: start + found, end: start + offset };
      addValue(item, text, heading, money, { span });
    }
    return item;
  });
  settleSeparators(items);
  return { source: { in: 'csv' }, items, columns: headings.map(({ slot }) => slot) };
}
