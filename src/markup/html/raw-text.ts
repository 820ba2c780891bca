// Where the content of <script>, <style>, <textarea> and their like ends.
import { BANG, endsTagName, SLASH } from '../characters.ts';

function isTagNameAt(source: string, position: number, name: string): boolean {
  if (position + name.length >= source.length) return false;
  for (let index = 0; index < name.length; index++) {
    if ((source.charCodeAt(position + index) | 0x20) !== name.charCodeAt(index)) return false;
  }
  return endsTagName(source.charCodeAt(position + name.length));
}

/** The offset of the element's end tag, or the source's length. */
export function findRawTextEnd(source: string, from: number, name: string): number {
  let position = source.indexOf('</', from);
  while (position >= 0 && !isTagNameAt(source, position + 2, name))
    position = source.indexOf('</', position + 2);
  return position < 0 ? source.length : position;
}

export function findScriptEnd(source: string, from: number): number {
  let position = source.indexOf('<', from);
  while (position >= 0 && position + 1 < source.length) {
    const code = source.charCodeAt(position + 1);
    if (code === SLASH && isTagNameAt(source, position + 2, 'script')) return position;
    const isEscape = code === BANG && source.startsWith('--', position + 2);
    position = source.indexOf('<', isEscape ? skipEscaped(source, position + 2) : position + 1);
  }
  return source.length;
}

const ESCAPE_MARKS = /-->|<\/?script[\t\n\f\r />]/gi;

/** After `<!--`, a script may hold a whole `<script>…</script>` without ending. Returns where that stops. */
function skipEscaped(source: string, from: number): number {
  let isNested = false;
  ESCAPE_MARKS.lastIndex = from;
  for (let mark = ESCAPE_MARKS.exec(source); mark; mark = ESCAPE_MARKS.exec(source)) {
    const isEndTag = mark[0].startsWith('</');
    if (mark[0] === '-->' || (isEndTag && !isNested)) return mark.index;
    isNested = !isEndTag;
  }
  return source.length;
}
