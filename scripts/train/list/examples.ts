// The answers give names and amounts only. Which records, amounts and columns those are is worked out here.
import {
  buildCandidateRecords,
  findEmbeddedCandidates,
  findListCandidates,
  type ListCandidate,
} from '../../../src/reader/list/candidates.ts';
import type { ListItem } from '../../../src/reader/list/items.ts';
import { findNameColumns } from '../../../src/reader/list/name-features.ts';
import { itemAmountFeatures, slotFeatures } from '../../../src/reader/list/price-features.ts';
import { listCandidateFeatures } from '../../../src/reader/list/record-features.ts';
import { locateCandidate, readSource } from '../../../src/reader/list/source.ts';
import { openContent } from '../../../src/reader/page/open.ts';
import { isShown } from '../../../src/reader/page/text.ts';
import { between, type PageNode } from '../../../src/reader/page/tree.ts';
import type { PageRecord } from '../../../src/reader/records/record.ts';
import { mean, sample } from '../../../src/reader/statistics.ts';
import { words } from '../../../src/text/tidy.ts';
import type { LabelledPage } from '../corpus.ts';
import type { Example } from '../fit.ts';
import { type AnswerItem, isAmountOf, type ListAnswer, nameOverlap } from './answers.ts';

export interface ListExamples {
  records: Example[];
  amount: Example[];
  name: Example[];
}

/** This share of a name's words, with its amount, makes a record that item. */
const LEAST_NAME_SHARE = 0.6;
/** A page whose best candidate has less than this F1 has its list in a form that no candidate takes. */
const LEAST_USABLE = 0.5;
/** Only candidates that are nearly as good as the best count as right. */
const SHARPNESS = 20;
const ITEMS_PER_PAGE = 12;
const MOST_PIECES = 400;

type Matcher = (record: PageRecord, amounts: { amount: string }[]) => AnswerItem[];

function captionsIn(node: PageNode): string[] {
  return ['img', 'a'].flatMap((tag) =>
    node.tree.byTag(tag, node).flatMap((each) => each.attribute('alt') ?? each.attribute('title') ?? []),
  );
}

/** The items that a record may be, the likeliest first. */
function makeMatcher({ items }: ListAnswer): Matcher {
  const wordsOf = new Map(items.map((item) => [item, words(item.name)]));
  return ({ pieces, parts, node: { tree } }, amounts) => {
    const priced = items.filter((item) =>
      amounts.some(
        ({ amount }) => isAmountOf(item, amount) || Number(amount) === Math.round(Number(item.amount) * 100),
      ),
    );
    if (priced.length === 0) return [];
    const captions = tree.isData
      ? []
      : parts.flatMap(({ node, isPartial }) => (isPartial ? [] : captionsIn(node)));
    const own = new Set(
      [...pieces.slice(0, MOST_PIECES).map(({ text }) => text), ...captions].flatMap((text) =>
        tree.cached(words, text),
      ),
    );
    const found = new Map(priced.map((item) => [item, mean(wordsOf.get(item)!, (word) => own.has(word))]));
    return priced
      .filter((item) => found.get(item)! >= LEAST_NAME_SHARE)
      .sort((one, other) => found.get(other)! - found.get(one)! || other.name.length - one.name.length);
  };
}

/** The F1 that a candidate would get if every field were then read rightly. */
function scoreCandidate(candidate: ListCandidate, match: Matcher, answer: ListAnswer): number {
  const taken = new Set<AnswerItem>();
  let count = 0;
  for (const record of buildCandidateRecords(candidate)) {
    const amounts = record.parts.flatMap(({ pieces }) =>
      between(candidate.source.amounts, pieces[0]?.index ?? 0, (pieces.at(-1)?.index ?? -1) + 1).filter(
        (each) => pieces.includes(each.pieces[each.first]!),
      ),
    );
    const item = match(record, amounts).find((each) => !taken.has(each));
    if (item) taken.add(item);
    count++;
  }
  return (2 * taken.size) / (count + answer.items.length);
}

function describeItems(
  items: ListItem[],
  match: Matcher,
  answer: ListAnswer,
  site: string,
): Omit<ListExamples, 'records'> {
  const priced = items.filter(({ amounts }) => amounts.length > 0);
  const answers = new Map(priced.map((item) => [item, match(item, item.amounts)[0]]));
  const missed = answer.items.filter(
    (item) => ![...answers.values()].some((each) => each?.name === item.name),
  );
  const columns = slotFeatures(items);
  const known = priced.filter(
    (item) =>
      answers.get(item) ??
      !item.amounts.some(({ amount }) => missed.some((each) => isAmountOf(each, amount))),
  );
  // Items with one amount teach little, and would crowd the others out.
  const groups = [
    ...Map.groupBy(
      known,
      (item) => `${Math.min(item.amounts.length, 4)} ${Boolean(answers.get(item))}`,
    ).values(),
  ];
  const amount = groups.flatMap((group) => {
    const sampled = sample(group, Math.ceil(ITEMS_PER_PAGE / groups.length));
    return sampled.map((item): Example => {
      const own = answers.get(item);
      const right = item.amounts.filter((each) => own && isAmountOf(own, each.amount));
      const plain = right.filter(({ digits }) => !digits.isStruck && isShown(digits, item.node));
      const gains = [
        ...item.amounts.map((each) => Number((plain.length > 0 ? plain : right).includes(each))),
        Number(!own),
      ];
      return {
        site,
        candidates: itemAmountFeatures(item, columns),
        gains,
        weight: (2 * Math.sqrt(group.length / known.length)) / sampled.length,
      };
    });
  });

  const named = sample(
    priced.filter((item) => answers.get(item)),
    ITEMS_PER_PAGE - 2,
  );
  const prices = named.map((item) =>
    item.amounts.find((each) => isAmountOf(answers.get(item)!, each.amount)),
  );
  const nameColumns = findNameColumns(named, prices);
  const overlaps = nameColumns.map(({ names }) =>
    mean([...named.keys()], (row) => nameOverlap(names[row] ?? '', answers.get(named[row]!)!.name)),
  );
  const best = Math.max(LEAST_USABLE, ...overlaps);
  const gains = overlaps.map((overlap) => (overlap < best / 2 ? 0 : (overlap / best) ** 6));
  return { amount, name: [{ site, candidates: nameColumns.map(({ features }) => features), gains }] };
}

/** What a page teaches each ranker. A page with no items teaches that none of its candidates is a list. */
export function makeExamples(
  { page, answer, site }: LabelledPage<ListAnswer>,
  weight: number = 1,
): ListExamples {
  const content = openContent(page);
  const match = makeMatcher(answer);
  const candidates = findListCandidates(content);
  const score = (candidate: ListCandidate): number =>
    answer.items.length > 0 ? scoreCandidate(candidate, match, answer) : 0;
  const scores = candidates.map(score);
  // What a page shows comes before its data, which may be stale or before a discount.
  const isShownWell = scores.some((each) => each >= LEAST_USABLE);
  for (const embedded of findEmbeddedCandidates(content)) {
    candidates.push(embedded);
    scores.push(isShownWell ? 0 : score(embedded));
  }
  const best = Math.max(0, ...scores);
  const isEmpty = answer.items.length === 0;
  if (!isEmpty && best < LEAST_USABLE) return { records: [], amount: [], name: [] };
  const gains = [...scores.map((each) => (isEmpty ? 0 : (each / best) ** SHARPNESS)), Number(isEmpty)];
  const records = [{ site, candidates: listCandidateFeatures(candidates, content), gains, weight }];
  if (isEmpty) return { records, amount: [], name: [] };

  const items = readSource(locateCandidate(candidates[scores.indexOf(best)]!), content);
  const { amount, name } = describeItems(items, match, answer, site);
  const weighted = (examples: Example[]): Example[] =>
    examples.map((each) => ({ ...each, weight: weight * (each.weight ?? 1) }));
  return { records, amount: weighted(amount), name: weighted(name) };
}
