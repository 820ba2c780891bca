export type { NamedProgramme, Unreadable, XmltvBatch, XmltvChannel, XmltvProgramme } from './programme.ts';
export { looksLikeXmltv, parseXmltv, readXmltv } from './read.ts';
export { writeXmltv } from './write.ts';
