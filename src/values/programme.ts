export interface Programme {
  channel: string | null;
  /** UTC, ISO 8601. */
  start: string;
  stop: string | null;
  title: string;
  episode?: string;
  season?: number;
  episodeNumber?: number;
  episodeTitle?: string;
  /** The page marks it as a first showing. */
  isNew?: true;
  /** The page marks it as shown before. */
  isRepeat?: true;
  /** The first of `categories`, which may be left out when there is only one. */
  category?: string;
  categories?: string[];
  description?: string;
  /** Roles are those of XMLTV's credits, such as "actor", "director" and "presenter". */
  people?: { role: string; name: string }[];
  /** An absolute address, as `channelLogo` is. */
  picture?: string;
  /** When it was made. */
  year?: number;
  /** The age rating, as in "PG" or "12". */
  rating?: string;
  channelLogo?: string;
  channelNumber?: string;
  /** The programme's own link: an absolute address, or a `javascript:` call as the page wrote it. */
  url?: string;
}
