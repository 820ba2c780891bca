/** Each type of alert, with the topic by which a destination takes it. */
export const TOPIC_OF = {
  below: 'rules',
  drop: 'rules',
  lowest: 'rules',
  price_changed: 'rules',
  back_in_stock: 'rules',
  new_listing: 'rules',
  item_below: 'rules',
  value_changed: 'rules',
  programme_match: 'programmes',
  programme_digest: 'programmes',
  programme_reminder: 'programmes',
  programme_moved: 'programmes',
  programme_dropped: 'programmes',
  guide_ending: 'trouble',
  no_rate: 'trouble',
  broken: 'trouble',
  blocked: 'trouble',
  empty: 'trouble',
  held: 'trouble',
  failing: 'trouble',
  undelivered: 'trouble',
  repaired: 'repairs',
  /** Sent to one destination, and never listed. */
  test: null,
} as const;

export const TOPICS = ['rules', 'programmes', 'trouble', 'repairs'] as const;

export type AlertType = keyof typeof TOPIC_OF;
export type Topic = (typeof TOPICS)[number];

/** The price that an alert tells of, as its shop shows it. */
export interface AlertPrice {
  amount: string | null;
  currency: string | null;
  shop: string | null;
  /** What the same shop asked before. */
  previousAmount: string | null;
}

export interface NewAlert {
  sourceId: number | null;
  productId?: number | null;
  buildId?: number | null;
  type: AlertType;
  message: string;
  /** The item's own page. */
  url?: string | null;
  price?: AlertPrice | null;
  at: number;
  /** Names the event. An event that has had its alert gets no second one. */
  event?: string;
  /** Whether it tells of trouble that lasts until the source reads well again. */
  open?: boolean;
}

export interface Alert extends Required<Omit<NewAlert, 'event'>> {
  id: number;
  seen: boolean;
  topic: Topic | null;
  /** The screen that shows what it is about. */
  route: string;
}
