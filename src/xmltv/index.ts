export type { NamedProgramme, XmltvProgramme } from './programme.ts';
export { looksLikeXmltv, parseXmltv, readXmltv } from './read.ts';
export { writeXmltv } from './write.ts';
