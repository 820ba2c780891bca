export interface Page {
  /** HTML, XML, JSON or CSV, as served. */
  body: Uint8Array;
  url: string;
  contentType?: string;
  /** YYYY-MM-DD, the day the page was asked for; a date on the page wins. */
  date?: string;
  /** IANA zone of clock times that carry no offset; wins over a zone named in the page's text. */
  timezone?: string;
  /** ISO 4217 code for prices that have no sign, or one that it shares, such as `$`. The recipe keeps it. */
  currency?: string;
}
