import type { Recognised } from '../../transfer/recognise.ts';
import type { Skipped } from '../../transfer/watches/watch.ts';

export interface ReportRow {
  /** Where it is in its file: "Line 3". */
  place: string;
  subject: string;
  /** In a preview, `added` is what would be. */
  outcome: 'added' | 'known' | 'skipped';
  /** Why it was skipped, or what could not be carried over. */
  notes: string[];
  sourceId?: number;
  /** A page that is here already gets rules, tags or past prices. */
  isUpdated?: true;
}

export interface ImportReport {
  format: Recognised['format'];
  name: string;
  /** False for a preview. */
  stored: boolean;
  summary: string;
  added: number;
  known: number;
  skipped: number;
  /** How many of those that are here already get something. */
  updated: number;
  /** What could not be carried over, of the file as a whole. */
  notes: string[];
  /** The hosts on this machine or the local network among its new addresses. Only `allowLocal` lets them in. */
  localHosts: string[];
  rows: ReportRow[];
  /** Every tag or folder in a file of watches or bookmarks. */
  tags?: string[];
}

export function skippedRow({ place, subject, reason }: Skipped): ReportRow {
  return { place, subject, outcome: 'skipped', notes: [reason] };
}

export function tallyOf(rows: ReportRow[]): Pick<ImportReport, 'added' | 'known' | 'skipped' | 'updated'> {
  const tally = { added: 0, known: 0, skipped: 0, updated: rows.filter(({ isUpdated }) => isUpdated).length };
  for (const { outcome } of rows) tally[outcome]++;
  return tally;
}
