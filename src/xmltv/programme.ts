import type { Programme } from '../values/programme.ts';

export interface XmltvChannel {
  /** Validators ask for a name like a host's: "one.example". */
  id: string;
  name: string;
  number?: string;
  logo?: string;
  /** The children of the element that it was read from. */
  xmltv?: string;
}

/** A programme as XMLTV holds it. Times are milliseconds since 1970. */
export interface XmltvProgramme extends Omit<Programme, 'channel' | 'start' | 'stop'> {
  channelId: string;
  start: number;
  stop: number | null;
  /** Its start has no offset, so the zone had to be given, or was taken to be UTC. */
  lacksOffset?: true;
  /** Names one episode or film in every guide, as a `dd_progid` does. */
  episodeId?: string;
  /** Those after the first, as in other languages. */
  otherTitles?: string[];
  /** Its place among programmes that share a time, as in "1/2". */
  clump?: string;
  /** The element that it was read from, as `packProgramme` gives it. It is written in place of the fields. */
  xmltv?: string;
}

export interface NamedProgramme extends XmltvProgramme {
  /** The channel's first display name, or its id if the file does not declare it. Not always unique. */
  channel: string;
}

/** A programme that is left out. */
export interface Unreadable {
  lacks: 'start' | 'title';
  /** What there is to know it by. */
  label: string;
}

/** What one stretch of a document holds. */
export interface XmltvBatch {
  /** What `<tv>` says of the document's source and generator, in the batch that opens it. */
  origin?: string;
  channels: XmltvChannel[];
  programmes: XmltvProgramme[];
  unreadable: Unreadable[];
}
