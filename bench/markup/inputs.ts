function repeated(count: number, piece: (position: number) => string): string {
  return Array.from({ length: count }, (_, position) => piece(position)).join('');
}

/** A price list of about 130 bytes a row. */
export function priceTable(rowCount: number): string {
  const head = ['Part', 'Name', 'Maker', 'Stock', 'Price'].map((name) => `<th>${name}</th>`).join('');
  const row = (number: number): string =>
    `<tr><td>P-${number}</td><td><a href="/part/${number}">Widget &amp; bolt ${number}</a></td>` +
    `<td>Maker ${number % 40}</td><td>${number % 97}</td><td>1,${100 + (number % 900)}.50</td></tr>\n`;
  return `<!DOCTYPE html><table><thead><tr>${head}</tr></thead><tbody>${repeated(rowCount, row)}</tbody></table>`;
}

/** Input that takes many parsers quadratic time. Each is made at a multiple of its size. */
export const AWKWARD: Record<string, (scale: number) => string> = {
  '100,000 unclosed <b>': (scale) => '<b>'.repeat(100_000 * scale),
  '100,000 unclosed <div>': (scale) => '<div>'.repeat(100_000 * scale),
  '100,000 unclosed <table>': (scale) => '<table>'.repeat(100_000 * scale),
  '100,000 nested cells': (scale) => '<table><tr><td>'.repeat(100_000 * scale),
  '10,000 different <b> to reopen': (scale) => repeated(10_000 * scale, (id) => `<p><b id=${id}>x</p>`),
  'a tag with 100,000 attributes': (scale) => `<p${repeated(100_000 * scale, (id) => ` a${id}=1`)}>`,
  'colspan=1000 rowspan=65534 over 400 rows': (scale) =>
    `<table><tr><td colspan=1000 rowspan=65534>x${'<tr><td>y'.repeat(400 * scale)}`,
  'a 30 MB text node': (scale) =>
    `<p>${'thirty characters of plain text'.slice(1).repeat(1_000_000 * scale)}`,
};

/** About a megabyte of an XMLTV feed's programmes. */
export function programmeBlock(): string {
  return repeated(
    4000,
    (number) =>
      `<programme start="20270103${100_000 + number} +0000" channel="channel-${number % 50}.example">\n` +
      `  <title lang="en">Café &amp; company ${number}</title>\n` +
      `  <desc lang="en">The cooks look back at a year of recipes, and pick the ones to keep.</desc>\n` +
      `  <category>Food</category>\n</programme>\n`,
  );
}
