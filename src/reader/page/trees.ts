import { numberRepeats } from '../../table/unique-names.ts';
import type { Content } from './content.ts';
import { type Csv, readCsv } from './csv.ts';
import type { DataBlock } from './data/block.ts';
import { type BlockFilter, dataBlocks } from './data/embedded.ts';
import { jsonLdBlocks } from './data/json-ld.ts';
import { spansAt } from './data/json-spans.ts';
import { type DataOrigin, DataTree, type Locate } from './data-tree.ts';
import { MarkupTree } from './markup-tree.ts';
import { memoize } from './memoize.ts';
import type { PageTree } from './tree.ts';

const BODY = { source: 'body', name: '' } as const;

/** A CSV file as a list of rows, each keyed by the headers. A column with none is `#1`, `#2` and so on. */
export class CsvTree extends DataTree {
  readonly headers: string[];

  constructor(text: string) {
    const csv = readCsv(text);
    const headers = numberRepeats(csv.headers.map((header, column) => header || `#${column + 1}`));
    const rows = csv.rows.map(({ cells }) => Object.fromEntries(headers.map((key, at) => [key, cells[at]!])));
    super(rows, BODY, locateInCsv(text, csv, headers));
    this.headers = headers;
  }
}

function locateInCsv(text: string, { rows }: Csv, headers: string[]): Locate {
  return (paths) =>
    paths.map(([row, header]) => {
      const { cells, start, end } = rows[row as number]!;
      const line = text.slice(start, end);
      let [from, to] = [0, 0];
      for (const cell of cells.slice(0, headers.indexOf(header as string) + 1)) {
        from = line.indexOf(cell, to);
        if (from === -1) return { start, end };
        to = from + cell.length;
      }
      return { start: start + from, end: start + to };
    });
}

/** The tree of a page's body, whatever its format. */
export function buildTree(content: Content): PageTree {
  if (content.format === 'csv') return new CsvTree(content.text);
  if (content.format === 'xml') return new DataTree(content.json ?? null, BODY);
  if (content.format !== 'json') return new MarkupTree(content.document);
  return new DataTree(content.json ?? null, BODY, (paths) => spansAt(content.text, paths));
}

const treeOfBlock = memoize(
  ({ source, name, value, start, end }: DataBlock) =>
    new DataTree(value ?? null, { source, name }, (paths) => paths.map(() => ({ start, end }))),
);

/** All of a page's JSON-LD as one list, since some pages give each record a block of its own. */
const linkedDataTree = memoize((blocks: DataBlock[]) => {
  const values = blocks.map(({ value }) => value ?? null);
  const spans = blocks.map(({ start, end }) => ({ start, end }));
  return new DataTree(values, { source: 'json-ld', name: '' }, (paths) =>
    paths.map(([at]) => spans[at as number]),
  );
});

/** The trees of the data inside an HTML page whose text passes a test; with `source`, only of that sort. */
export function embeddedTrees(
  content: Content,
  mentions: BlockFilter,
  source?: DataOrigin['source'],
): DataTree[] {
  if (content.format !== 'html') return [];
  const linked = (source ?? 'json-ld') === 'json-ld' ? jsonLdBlocks(content.document) : [];
  const others = source === 'json-ld' ? [] : dataBlocks(content, mentions);
  return [
    ...(linked.some(({ text }) => mentions(text)) ? [linkedDataTree(linked)] : []),
    ...others.filter((block) => block.source === (source ?? block.source)).map(treeOfBlock),
  ];
}
