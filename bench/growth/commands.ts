// Runs the commands on a data folder that `makeRequests` has filled.
import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { TIDEMARK } from '../command.ts';
import type { Tracked } from './requests.ts';
import type { Site } from './site.ts';

const REPORT_TIME =
  'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.cpuUsage())))';

/** Those that only call an operation whose route is timed are left out. */
function commandsOf({ list, table, guide }: Tracked): string[] {
  return `sources; history 1; history ${list}; history ${table}; alerts; products; products 1; lists; lists ${list};
    builds; builds 1; shops; rates; rules; channels; search family; search heron; repair; diff ${list}; storage;
    guide channels; guide following; guide searches; guide series; guide playlist show; guide offer ${guide};
    check 1; check ${list}; check ${table}; export csv; export json; export xmltv;
    extract list.html; extract table.html; extract table.xlsx; tree list.html; text list.html; links list.html;
    select list.html li; find list.html heron; lint list.html; table table.html`
    .split(';')
    .map((command) => command.trim());
}

/** The milliseconds of processor time that each takes. */
export async function runCommands(
  folder: string,
  site: Site,
  tracked: Tracked,
): Promise<Map<string, number>> {
  for (const [name, content] of Object.entries(site.files())) await writeFile(join(folder, name), content);
  const env = { ...process.env, TIDEMARK_DATA: folder, TIDEMARK_RATES_URL: `${site.url}rates/` };
  const costs = new Map<string, number>();
  for (const command of commandsOf(tracked)) {
    const words = ['--import', REPORT_TIME, TIDEMARK, ...command.split(' ')];
    const { stderr } = await promisify(execFile)(process.execPath, words, {
      cwd: folder,
      env,
      maxBuffer: Infinity,
    });
    const { user, system } = JSON.parse(stderr.trim().split('\n').at(-1)!) as NodeJS.CpuUsage;
    const kind = Object.entries(tracked).find(([, id]) => command.endsWith(` ${id}`));
    costs.set(
      `tidemark ${kind ? command.replace(/\d+$/, kind[0].toUpperCase()) : command}`,
      (user + system) / 1000,
    );
  }
  return costs;
}
