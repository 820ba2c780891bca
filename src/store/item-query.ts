// Apart from the statements, so that the command line can name its choices without loading SQLite.

/** An item has the last of these that fits it. */
export const ITEM_STATUSES = ['listed', 'gone', 'left_out', 'dismissed'] as const;
export const ITEM_SORTS = ['firstSeen', 'price', 'unitPrice', 'change', 'name'] as const;

export type ItemStatus = (typeof ITEM_STATUSES)[number];
export type ItemSort = (typeof ITEM_SORTS)[number];

export interface ItemQuery {
  status?: ItemStatus;
  text?: string;
  /** By default the newest come first, and by any other sort the least. */
  sort?: ItemSort;
  descending?: boolean;
  offset?: number;
  limit?: number;
}
