import { escapeText } from 'entities/escape';
import { findClocks } from '../../../values/clock.ts';
import type { Content } from '../../page/content.ts';
import type { Json } from '../../page/data/json.ts';
import { walk } from '../../page/data/walk.ts';
import { BARE_ROWS, openContent } from '../../page/open.ts';

const BLOCK_TAG = /<(?:div|li|tr|td|table|article|section|p|span|a|dt|h\d|time)[\s>]/i;
const TIME_IN_MARKUP = /(?:>|\\u003[eE])(?:\s|\\[nrt]){0,200}[^<>]{0,16}?\d(?:[:.h]\d\d|\s?[ap]m\b)/;
const SHORTEST_RUNNING_TEXT = 40;
const FEWEST_RUNNING_TIMES = 4;
/** A longer script is a bundle, and one of its strings could overflow the pattern's stack. */
const LONGEST_SCRIPT = 2_000_000;
const TEMPLATE_TYPE = /html|template/i;
/** A string that is left open ends with its line, so that no quote is searched past twice. */
const STRING = /"((?:[^"\\\n]+|\\.)*)"?|'((?:[^'\\\n]+|\\.)*)'?|`([^`]*)`?/gs;
const ESCAPE = /\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gis;

function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, wide?: string, narrow?: string, other?: string) =>
    other === undefined
      ? String.fromCharCode(Number.parseInt(wide ?? narrow!, 16))
      : other.replace(/[nrt]/, ' '),
  );
}

function stringsIn(json: Json): string[] {
  const strings: string[] = [];
  walk(json, ({ value }) => {
    if (typeof value === 'string' && value.includes('<')) strings.push(value);
  });
  return strings;
}

/** A script may build its HTML in many steps, so its strings are joined. */
function htmlInCode(code: string): string {
  if (code.length > LONGEST_SCRIPT) return '';
  const strings = code
    .matchAll(STRING)
    .map(([, double, single, template]) => unescaped(double ?? single ?? template ?? ''));
  return strings
    .filter((text) => /<\/?[a-z]/i.test(text))
    .toArray()
    .join('');
}

function textsInScripts({ document, text }: Content): string[] {
  const scripts = document.byTag('script');
  // A script that is served alone has no element around it.
  if (scripts.length === 0) return text.includes('<\\/') ? [htmlInCode(text)] : [];
  return scripts
    .filter(({ textContent }) => TIME_IN_MARKUP.test(textContent))
    .map((script) =>
      TEMPLATE_TYPE.test(script.attribute('type') ?? '')
        ? script.textContent
        : htmlInCode(script.textContent),
    );
}

/** Newspapers run a listing together in one paragraph, and plain text has its lines in one too. Each time gets a line. */
function partRunningText({ tree }: Content): string[] {
  return tree.pieces.flatMap(({ text }) => {
    const starts =
      /^\d\d?[:.h]\d\d/.test(text) && text.length > SHORTEST_RUNNING_TEXT ? findClocks(text) : [];
    const lines = starts.map(({ start }, at) =>
      text.slice(start, starts[at + 1]?.start).replace(/[.;,] ?$/, ''),
    );
    const isListing = lines.length >= FEWEST_RUNNING_TIMES && lines.every((line) => /\p{L}{2}/u.test(line));
    return isListing ? [`<p>${lines.map((line) => escapeText(line)).join('<br>')}</p>`] : [];
  });
}

/** The HTML that data carries in its strings, or a web page in its scripts, as a page of its own; if it tells any time. */
export function findCarriedHtml(content: Content): Content | undefined {
  const texts =
    content.format === 'html'
      ? [...textsInScripts(content), ...partRunningText(content)]
      : stringsIn(content.json ?? null);
  const fragments = texts
    .filter((text) => BLOCK_TAG.test(text))
    // Outside a table, the HTML parser would drop the tags of rows.
    .map((text) => (BARE_ROWS.test(text) ? `<table>${text}</table>` : `<div>${text}</div>`));
  const html = `<!doctype html>${fragments.join('\n')}`;
  if (!TIME_IN_MARKUP.test(html)) return undefined;
  return openContent({
    ...content.page,
    body: new TextEncoder().encode(html),
    contentType: 'text/html; charset=utf-8',
  });
}
