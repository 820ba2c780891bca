import type { Programme } from '../reader/kinds.ts';

export interface XmltvChannel {
  /** Validators ask for a name like a host's: "one.example". */
  id: string;
  name: string;
}

/** A programme as XMLTV holds it. Times are milliseconds since 1970. */
export interface XmltvProgramme extends Omit<Programme, 'channel' | 'start' | 'stop'> {
  channelId: string;
  start: number;
  stop: number | null;
}

export interface NamedProgramme extends XmltvProgramme {
  /** The channel's first display name, or its id if the file has not declared it. Not always unique. */
  channel: string;
}
