// Finds the rows and cells of a <table> or an ARIA grid. Elements are given by their index in the document.
import type { Document, Element } from '../markup/index.ts';

export type Section = 'head' | 'body' | 'foot';

/** Rows that a cell's span cannot leave. */
export interface RowGroup {
  section: Section;
  /** The cells of each row. */
  rows: { element: number; cells: number[] }[];
}

const SECTIONS = new Map<string, Section>([
  ['thead', 'head'],
  ['tbody', 'body'],
  ['tfoot', 'foot'],
]);
const TABLE_ROLES = new Set(['table', 'grid', 'treegrid']);
const CELL_ROLES = new Set(['cell', 'gridcell', 'columnheader', 'rowheader']);

/** The first word of `role`; any others are fallbacks. */
export function roleAt(document: Document, index: number): string {
  return document.attributeAt(index, 'role')?.trim().toLowerCase().split(/\s/, 1)[0] ?? '';
}

export function isTable(document: Document, index: number): boolean {
  return document.tagAt(index) === 'table' || TABLE_ROLES.has(roleAt(document, index));
}

/** In the order in which they are shown: head, bodies, foot. */
export function rowGroupsOf(table: Element): RowGroup[] {
  if (table.tag !== 'table') return [ariaRows(table)];
  const { document } = table;
  const groups: RowGroup[] = [];
  let looseRows: RowGroup | undefined;
  for (let child = table.index + 1; child < table.endIndex; child = document.endAt(child)) {
    const section = SECTIONS.get(document.tagAt(child));
    if (section) {
      groups.push({ section, rows: childrenOf(document, child, 'tr').map((row) => htmlRow(document, row)) });
      looseRows = undefined;
    } else if (document.tagAt(child) === 'tr') {
      // Only XHTML has these; HTML implies a <tbody>.
      if (!looseRows) groups.push((looseRows = { section: 'body', rows: [] }));
      looseRows.rows.push(htmlRow(document, child));
    }
  }
  return [...SECTIONS.values()].flatMap((section) => groups.filter((group) => group.section === section));
}

function htmlRow(document: Document, element: number): RowGroup['rows'][number] {
  return { element, cells: childrenOf(document, element, 'td', 'th') };
}

function childrenOf(document: Document, parent: number, tag: string, otherTag: string = tag): number[] {
  const children: number[] = [];
  const end = document.endAt(parent);
  for (let child = parent + 1; child < end; child = document.endAt(child)) {
    const childTag = document.tagAt(child);
    if (childTag === tag || childTag === otherTag) children.push(child);
  }
  return children;
}

function ariaRows({ document, index }: Element): RowGroup {
  const rows = outermost(document, index, (role) => role === 'row').map((element) => ({
    element,
    cells: outermost(document, element, (role) => CELL_ROLES.has(role)),
  }));
  return { section: 'body', rows };
}

/** The descendants with a wanted role, through any wrappers but not inside nested tables. */
function outermost(document: Document, parent: number, isWanted: (role: string) => boolean): number[] {
  const found: number[] = [];
  let index = parent + 1;
  while (index < document.endAt(parent)) {
    const role = roleAt(document, index);
    if (isWanted(role)) found.push(index);
    const isClosed = isWanted(role) || TABLE_ROLES.has(role) || document.tagAt(index) === 'template';
    index = isClosed ? document.endAt(index) : index + 1;
  }
  return found;
}
