// Runs on the product pages among the given folders: those from which a price is learnt with confidence.
import { load } from 'cheerio';
import { selectOne } from 'css-select';
import { DomUtils, parseDocument } from 'htmlparser2';
import type { Content } from '../../src/reader/page/content.ts';
import { openContent } from '../../src/reader/page/open.ts';
import { priceReader, type PriceRecipe } from '../../src/reader/price/reader.ts';
import { read, UNSURE } from '../../src/index.ts';
import { type Figure, race, type Suite } from '../measure.ts';
import { pagesIn } from '../pages.ts';

interface Sample {
  body: Buffer;
  recipe: PriceRecipe;
  /** What a user of the peer would have typed. */
  selector: string;
}

const url = 'https://shop.example/product';

function open({ body }: { body: Buffer }): Content {
  return openContent({ body, url });
}

function selectorFor(content: Content, offset: number | undefined): string {
  const node = content.document.nodeAtOffset(offset ?? 0);
  const element = node?.type === 'element' ? node : node?.parentElement;
  const name = element?.classes.find((each) => /^[a-z][\w-]*$/i.test(each));
  return name ? `${element?.tag}.${name}` : (element?.tag ?? 'body');
}

function samplesIn(folders: string[]): Sample[] {
  return folders.flatMap(pagesIn).flatMap(({ body }) => {
    const content = open({ body });
    const learned = priceReader.learn(content, {});
    if (learned.status !== 'ok' || learned.confidence < UNSURE || learned.records[0]?.amount === null)
      return [];
    return { body, recipe: learned.recipe, selector: selectorFor(content, learned.places?.[0]?.start) };
  });
}

function readWithPeer({ body, selector }: Sample): string {
  const element = selectOne(selector, parseDocument(body.toString()));
  return element ? DomUtils.textContent(element) : '';
}

/** Finds the values as a read does, and asks no questions. */
function readUnjudged(sample: Sample): unknown {
  return priceReader.apply(open(sample), sample.recipe);
}

export const suite: Suite = async ({ folders }): Promise<Figure[]> => {
  const samples = samplesIn(folders);
  if (samples.length === 0) return [];
  const times = await race({
    read: () => samples.map(({ body, recipe }) => read({ body, url }, recipe)),
    unjudged: () => samples.map(readUnjudged),
    peer: () => samples.map(readWithPeer),
    learn: () => samples.map((sample) => priceReader.learn(open(sample), {})),
    cheerio: () => samples.map(({ body }) => load(body.toString()).length),
  });
  const each = (time: number): string => `${(time / samples.length).toFixed(1)} ms`;
  const judging = times.read / times.unjudged - 1;
  return [
    {
      work: `read a price, on ${samples.length} pages`,
      measured: `${each(times.read)}; htmlparser2 and css-select ${each(times.peer)}; ${(times.peer / times.read).toFixed(2)}×`,
      target: '2×',
      met: times.peer >= 2 * times.read,
    },
    {
      work: 'learn a price',
      measured: `${each(times.learn)}; cheerio's load ${each(times.cheerio)}`,
      target: 'less time',
      met: times.learn < times.cheerio,
    },
    {
      work: 'judging a read that is ok',
      measured: `adds ${Math.round(100 * judging)}% to ${each(times.unjudged)}`,
      target: 'at most 30%',
      met: judging <= 0.3,
    },
  ];
};
