export interface Channel {
  id: number;
  name: string;
  /** As on a remote control: "101" or "5.1". */
  number: string | null;
  /** An address. */
  logo: string | null;
  /** Its id in XMLTV output. */
  feedId: string;
  /** The end of its last programme. */
  endsAt: number;
  mark: (typeof CHANNEL_MARKS)[number] | null;
}

/** A channel under one of its ids in XMLTV output. */
export interface ExportedChannel extends Pick<Channel, 'id' | 'feedId' | 'name' | 'number' | 'logo'> {
  xmltv: string | null;
}

/** A channel as one lineup carries it. */
export interface Station {
  id: number;
  lineupId: number;
  channelId: number;
  name: string;
}

export interface StationName {
  name: string;
  /** False when the source gave no name, so that the one in use says nothing of what the channel is. */
  isOwn: boolean;
  number?: string;
  logo?: string;
  /** The source's own id, where the source is XMLTV. */
  xmltvId?: string;
  /** Its whole `<channel>` element, which is only kept for the export. */
  xmltv?: string;
}

export const CHANNEL_MARKS = ['favourite', 'hidden'] as const;
