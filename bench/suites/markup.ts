import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decode, parse } from '../../src/markup/index.ts';
import { tables } from '../../src/table/index.ts';
import { AWKWARD, priceTable, programmeBlock } from '../markup/inputs.ts';
import { cheerioRecords, type Contestants, linksAndText, parsing, selecting } from '../markup/peers.ts';
import { type Figure, race, type Suite } from '../measure.ts';
import { pagesIn } from '../pages.ts';

const MEGABYTE = 1e6;
/** Ten times the input may take this many times as long; quadratic growth would be 100. */
const MAX_GROWTH = 20;
const XML_READER = fileURLToPath(new URL('../markup/read-xml.ts', import.meta.url));

async function againstPeers(
  work: string,
  contestants: Contestants,
  pages: string[],
  megabytes: number,
  factor: number,
): Promise<Figure> {
  const runs = Object.entries(contestants).map(
    ([name, run]) => [name, () => pages.forEach((page) => run(page))] as const,
  );
  const times = await race(Object.fromEntries(runs), 4);
  const { tidemark, ...peers } = times;
  const lead = Math.min(...Object.values(peers)) / tidemark!;
  const speeds = Object.entries(times).map(
    ([name, time]) => `${name} ${((megabytes / time) * 1000).toFixed(0)}`,
  );
  return {
    work,
    measured: `${lead.toFixed(1)}× (MB/s: ${speeds.join(', ')})`,
    target: `${factor}× the fastest peer`,
    met: lead >= factor,
  };
}

async function heldBy(build: () => unknown[]): Promise<number> {
  const used = async (): Promise<number> => {
    // Array buffers are freed a moment after they are collected.
    globalThis.gc?.();
    await new Promise(setImmediate);
    globalThis.gc?.();
    return process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  };
  const before = await used();
  const trees = build();
  const held = (await used()) - before;
  trees.length = 0;
  return held / MEGABYTE;
}

/** The source strings, which both kinds of tree point into, are not counted. */
async function memory(name: string, pages: string[]): Promise<Figure> {
  const ours = await heldBy(() => pages.map(parsing.tidemark!));
  const theirs = await heldBy(() => pages.map(parsing.htmlparser2!));
  const measured = `${((ours / theirs) * 100).toFixed(0)}% (${ours.toFixed(0)} MB, htmlparser2 ${theirs.toFixed(0)} MB)`;
  return {
    work: `${name}: memory held by the trees`,
    measured,
    target: "a third of htmlparser2's",
    met: ours * 3 <= theirs,
  };
}

async function folderFigures(folder: string): Promise<Figure[]> {
  const name = basename(folder);
  const bodies = pagesIn(folder).map(({ body }) => body);
  const pages = bodies.map((body) => decode(body));
  const megabytes = bodies.reduce((total, body) => total + body.length, 0) / MEGABYTE;
  return [
    await againstPeers(`${name}: parse to a tree`, parsing, pages, megabytes, 3),
    await againstPeers(`${name}: parse, then every link and all text`, linksAndText, pages, megabytes, 2),
    await againstPeers(`${name}: parse, then five selectors`, selecting, pages, megabytes, 2),
    await memory(name, pages),
  ];
}

async function tableToRecords(): Promise<Figure> {
  const html = priceTable(10_000);
  const { ours, cheerio } = await race(
    { ours: () => tables(parse(html))[0]!.records(), cheerio: () => cheerioRecords(html) },
    8,
  );
  const measured = `${(cheerio / ours).toFixed(1)}× (${ours.toFixed(0)} ms, cheerio ${cheerio.toFixed(0)} ms)`;
  return { work: 'a 10,000-row table to records', measured, target: '5× cheerio', met: ours * 5 <= cheerio };
}

async function growth(work: string, make: (scale: number) => string): Promise<Figure> {
  const readAll = (html: string) => (): unknown => {
    const document = parse(html);
    return [document.toHtml(), document.toText(), tables(document)[0]?.rowCount];
  };
  const { once, tenfold } = await race({ once: readAll(make(1)), tenfold: readAll(make(10)) }, 3);
  const measured = `${once.toFixed(0)} ms, and ${(tenfold / once).toFixed(1)}× that at ten times the size`;
  return { work, measured, target: `at most ${MAX_GROWTH}×`, met: tenfold <= once * MAX_GROWTH };
}

function gigabyteOfXml(folder: string): Figure {
  const file = join(folder, 'feed.xml');
  const block = Buffer.from(programmeBlock());
  writeFileSync(file, '<?xml version="1.0" encoding="UTF-8"?>\n<tv>\n');
  for (let size = 0; size < 1000 * MEGABYTE; size += block.length) appendFileSync(file, block);
  appendFileSync(file, '</tv>\n');
  const start = performance.now();
  const output = execFileSync(process.execPath, [XML_READER, file], { encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  const { elements, peakKilobytes } = JSON.parse(output) as { elements: number; peakKilobytes: number };
  const peak = (peakKilobytes * 1024) / MEGABYTE;
  const measured = `${peak.toFixed(0)} MB at the peak (${elements} elements in ${seconds.toFixed(0)} s)`;
  return { work: '1 GB of XML as events, whole process', measured, target: 'under 150 MB', met: peak < 150 };
}

export const suite: Suite = async ({ folders }) => {
  const scratch = mkdtempSync(join(tmpdir(), 'tidemark-bench-'));
  const figures: Figure[] = [];
  try {
    figures.push(gigabyteOfXml(scratch));
  } finally {
    rmSync(scratch, { recursive: true });
  }
  for (const folder of folders) figures.push(...(await folderFigures(folder)));
  figures.push(await tableToRecords());
  for (const [work, make] of Object.entries(AWKWARD)) figures.push(await growth(work, make));
  return figures;
};
