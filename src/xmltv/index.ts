export type { AddressFilter } from './addresses.ts';
export type { NamedProgramme, Unreadable, XmltvBatch, XmltvChannel, XmltvProgramme } from './programme.ts';
export { looksLikeXmltv, parseXmltv, readXmltv } from './read.ts';
export { unpack } from './unpack.ts';
export { writeXmltv } from './write.ts';
