export type { AddressFilter } from './addresses.ts';
export type { Unreadable, XmltvChannel, XmltvProgramme } from './programme.ts';
export { looksLikeXmltv, parseXmltv, readXmltv } from './read.ts';
export { unpack } from './unpack.ts';
export { writeXmltv } from './write.ts';
