export type { NamedProgramme, XmltvChannel, XmltvProgramme } from './programme.ts';
export { looksLikeXmltv, parseXmltv, readXmltv } from './read.ts';
export { writeXmltv, type XmltvListing } from './write.ts';
