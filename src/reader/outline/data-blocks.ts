import type { Content } from '../page/content.ts';
import { jsonTokens } from '../page/data/json-tokens.ts';
import { gridsOf } from '../table/grids.ts';
import type { OutlineBlock } from './blocks.ts';

/** JSON laid out with a line for each member. */
export function jsonBlocks(text: string): OutlineBlock[] {
  const blocks: OutlineBlock[] = [];
  let followsKey = false;
  for (const { role, path, start, end } of jsonTokens(text)) {
    const written = text.slice(start, end);
    const run = { text: role === 'key' ? `${written}: ` : written, start, end };
    if (followsKey) blocks.at(-1)?.runs.push(run);
    else blocks.push({ type: 'code', indent: path.length, runs: [run] });
    followsKey = role === 'key';
  }
  return blocks;
}

export function csvBlocks(content: Content): OutlineBlock[] {
  return gridsOf(content).flatMap((grid) =>
    Array.from({ length: grid.rowCount }, (_, row): OutlineBlock => {
      const runs = grid.headers.map((__, column) => {
        const span = grid.place(column, row).span ?? { start: 0, end: 0 };
        return { text: grid.text(column, row), ...span, opensCell: true as const };
      });
      return { type: 'row', runs };
    }),
  );
}
