// A state machine that recognises HTML's tag names letter by letter, in either case, so that the tokenizer
// gets a tag's id without making a string.
import { KNOWN_TAGS } from './tags.ts';

/** Letters take columns 1 to 26, and the digits of h1 to h6 follow. Column 0 leads nowhere. */
const WIDTH = 33;
const MAX_STATES = 512;
const DEAD_STATE = 0;
export const FIRST_STATE = 1;

const columns = new Uint8Array(0x80);
const transitions = new Uint16Array(MAX_STATES * WIDTH);
const tagByState = new Uint8Array(MAX_STATES);

'abcdefghijklmnopqrstuvwxyz123456'.split('').forEach((character, position) => {
  columns[character.charCodeAt(0)] = position + 1;
  columns[character.toUpperCase().charCodeAt(0)] = position + 1;
});

let stateCount = FIRST_STATE + 1;
KNOWN_TAGS.forEach((name, id) => {
  let state = FIRST_STATE;
  for (let index = 0; index < name.length; index++) {
    state = transitions[state * WIDTH + columns[name.charCodeAt(index)]!] ||= stateCount++;
  }
  tagByState[state] = id;
});

export function nextState(state: number, code: number): number {
  return code < columns.length ? transitions[state * WIDTH + columns[code]!]! : DEAD_STATE;
}

/** `UNKNOWN_TAG` unless the letters so far spell a known name. */
export function tagOfState(state: number): number {
  return tagByState[state]!;
}
