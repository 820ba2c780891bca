import type { Socket } from 'node:net';

/** Chromium's limit. Node's own 16 KB is less than some shops' cookies and policies take. */
export const MOST_HEADER_BYTES = 256 * 1024;

const LENGTH_LINE = /\r\ncontent-length:([^\r\n]*)/gi;

/** Lengths that differ are left, and so the answer is refused. */
function withOneLength(head: string): string {
  const lengths = [...head.matchAll(LENGTH_LINE)].flatMap(([, list]) => list!.split(','));
  const [length, another] = new Set(lengths.map((each) => each.trim()));
  if (lengths.length < 2 || another !== undefined) return head;
  return `${head.replace(LENGTH_LINE, '')}\r\ncontent-length: ${length}`;
}

/**
 * Lets the next answer on a connection repeat its Content-Length, as browsers do (RFC 9110, 8.6). Neither Node's
 * parser nor undici's has a setting for that, so the head is mended before they see it.
 */
export function allowRepeatedLength(socket: Socket): void {
  const push = socket.push.bind(socket);
  let text = '';
  socket.push = (chunk: Buffer | null): boolean => {
    text += chunk?.toString('latin1') ?? '';
    const end = text.search(/\r?\n\r?\n/);
    const mayGoOn = chunk && 'HTTP/'.startsWith(text.slice(0, 5)) && text.length <= MOST_HEADER_BYTES;
    if (end === -1 && mayGoOn) return true;
    Reflect.deleteProperty(socket, 'push');
    const mended = end === -1 ? text : withOneLength(text.slice(0, end)) + text.slice(end);
    const wantsMore = push(Buffer.from(mended, 'latin1'));
    return chunk ? wantsMore : push(null);
  };
}
