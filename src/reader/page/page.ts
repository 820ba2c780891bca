export interface Page {
  /** HTML, XML, JSON or CSV, as served. */
  body: Uint8Array;
  url: string;
  contentType?: string;
  /** YYYY-MM-DD, the day the page was asked for; a date on the page wins. */
  date?: string;
  /** IANA zone of clock times that carry no offset; wins over a zone named in the page's text. */
  timezone?: string;
}
