import { commonAncestor } from '../../../structure/ancestors.ts';
import { commonest, median, sample } from '../../../../reader/statistics.ts';
import { isWordy } from '../page/nature.ts';
import type { Scan } from '../page/scan.ts';
import { namePath } from '../page/ways.ts';
import type { Draft } from './drafts.ts';
import type { Row } from './rows.ts';
import { indexAfter, marksOutside } from './strays.ts';

const SAMPLE_SIZE = 24;
const CLOSE = 12;

/**
 * Adds the rows that a stray end tag has torn apart. No element holds both their time and their
 * title, but each still has its class, and they are as far apart as in any other row.
 */
export function withTornRows(scan: Scan, draft: Draft): Draft {
  const sampled = sample(draft.rows, SAMPLE_SIZE).map((row) => ({
    mark: row.mark,
    title: draft.titles.get(row)!,
  }));
  const timeName = commonest(sampled.map(({ mark }) => namePath(mark.element)));
  const titleName = commonest(sampled.map(({ title }) => namePath(title.element)));
  if (!timeName || !titleName || timeName === titleName) return draft;

  const distance = median(sampled.map(({ mark, title }) => title.position - mark.first.position));
  const taken = new Set(draft.rows.map((row) => draft.titles.get(row)!.position));
  const titles = new Map(draft.titles);
  const torn = marksOutside(scan.marks, draft.rows).flatMap((mark): Row[] => {
    const title = scan.pieces[mark.first.position + distance];
    if (
      !title ||
      !isWordy(title) ||
      taken.has(title.position) ||
      namePath(mark.element) !== timeName ||
      namePath(title.element) !== titleName
    )
      return [];
    const element = commonAncestor(mark.element, title.element)!;
    const [from, last] = [
      Math.min(title.position, mark.first.position),
      Math.max(title.position, mark.last.position),
    ];
    const next = indexAfter(draft.rows, from);
    const isAmongRows = draft.rows
      .slice(Math.max(0, next - 1), next + 1)
      .some((row) => element.contains(row.element) || Math.abs(row.from - from) <= CLOSE);
    const row = { mark, element, container: element, from, to: last + 1, texts: [title] };
    titles.set(row, title);
    return isAmongRows ? [row] : [];
  });
  return { ...draft, titles, rows: [...draft.rows, ...torn].sort((one, other) => one.from - other.from) };
}
