import type { PageNode, Piece } from '../page/tree.ts';

/** One of the nodes that a record is made of. */
export interface RecordPart {
  node: PageNode;
  pieces: Piece[];
  /** What tells it from the record's other parts: a table's header, or its position. Empty if it is alone. */
  name: string;
  /** The header of its table column, or the label of its row. */
  header?: string;
  /** It is only a line or some loose text of its node. */
  isPartial?: true;
}

/** One item of a list, row of a table or programme of a guide. */
export interface PageRecord {
  /** The repeated node; for a line, the one that holds it. */
  node: PageNode;
  parts: RecordPart[];
  pieces: Piece[];
}

/** Whether some pieces hold what the records are recognised by, such as an amount or a clock time. */
export type AnchorTest = (pieces: Piece[]) => boolean;
