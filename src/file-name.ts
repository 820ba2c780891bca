const ENDINGS =
  'x?html?|mht(?:ml)?|webarchive|php|aspx?|xml|xmltv|json|csv|tsv|txt|rss|atom|ya?ml|xls[xm]?|ods|m3u8?|gz|zip|pdf|sqlite';
const FILE_NAME = new RegExp(
  String.raw`^[^/]*\.(?:${ENDINGS})$|^[./~\\]|^[a-z]:[\\/](?!/)|^(?!localhost/)[^.:]*/`,
  'i',
);

/** Whether what a person typed names a file. "saved.html" would otherwise be looked up as a host. */
export function looksLikeFile(typed: string): boolean {
  return FILE_NAME.test(typed.trim());
}
