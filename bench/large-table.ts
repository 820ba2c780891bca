// node bench/large-table.ts FORMAT LAST_COLUMN ROWS [KIND]: learns one invented table, and prints what that cost.
import type { Kind } from '../src/reader/kinds.ts';
import { learn } from '../src/reader/learn.ts';

export interface Cost {
  kind: Kind;
  records: number;
  pageBytes: number;
  milliseconds: number;
  /** How far learning raised the process's peak memory. */
  bytes: number;
}

const [format, column = '', rowCount, given] = process.argv.slice(2);

function lastCell(row: number): string | number {
  if (column === 'Price') return `£${(row % 500) + 1}.${10 + (row % 89)}`;
  return column === 'Time' ? `${Math.floor(row / 4) % 24}:${['00', '15', '30', '45'][row % 4]}` : row % 35;
}

function write(headers: string[], rows: (string | number)[][]): string {
  if (format === 'csv') return [headers, ...rows].join('\n');
  if (format === 'json')
    return JSON.stringify(
      rows.map((cells) => Object.fromEntries(headers.map((header, at) => [header, cells[at]]))),
    );
  const body = rows.map((cells) => `<tr><td>${cells.join('</td><td>')}</td></tr>`).join('\n');
  return `<h1>Stations</h1><table><tr><th>${headers.join('</th><th>')}</th></tr>${body}</table>`;
}

const rows = Array.from({ length: Number(rowCount) }, (_, row) => [
  `Station ${row.toString(36)}`,
  `Region ${(row % 40).toString(36)}`,
  ((row * 7) % 900) / 10,
  (row * 13) % 90,
  lastCell(row),
]);
const body = Buffer.from(write(['Station', 'Region', 'Rain', 'Wind', column], rows));
const page = { body, url: 'https://site.example/', date: '2026-06-10', timezone: 'UTC' };

const [before, start] = [process.memoryUsage.rss(), process.cpuUsage()];
const { kind, records } = learn(page, given as Kind | undefined);
const { user, system } = process.cpuUsage(start);
const cost: Cost = {
  kind,
  records: records.length,
  pageBytes: body.length,
  milliseconds: (user + system) / 1000,
  bytes: process.resourceUsage().maxRSS * 1024 - before,
};
console.log(JSON.stringify(cost));
