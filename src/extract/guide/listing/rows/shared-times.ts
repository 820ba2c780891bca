import type { Element } from '../../../../markup/index.ts';
import { commonAncestor } from '../../../structure/ancestors.ts';
import { fold } from '../../../../text/tidy.ts';
import { commonest, sample, share } from '../../../../reader/statistics.ts';
import type { Mark } from '../page/marks.ts';
import { type Piece, rangeOf } from '../page/pieces.ts';
import { ancestorAt, markupOf } from '../page/ways.ts';
import { FIELD_NAMES, isOnly } from '../page/wording.ts';
import type { Series } from './series.ts';

const MOST_PIECES_UNDER_TIME = 2000;
const SAMPLE_SIZE = 12;
/** Channels come round again under each time, so at most this share of their names differ. */
const MOST_CHANNEL_VARIETY = 0.6;
const MOSTLY = 0.7;

/** A time, and the pieces from it to the next. */
interface Section {
  mark: Mark;
  below: Piece[];
}

/** The elements that each hold one piece marked up like the first, and at least one other. */
function entriesIn(pieces: Piece[], { below }: Section, depth: number): Element[] {
  const leads = leadsOf(below).filter(({ element }) => element.depth >= depth);
  const entries = new Set(leads.map(({ element }) => ancestorAt(element, depth)));
  return [...entries].filter((entry) => {
    const [from, to] = rangeOf(pieces, entry);
    return to - from > 1;
  });
}

function leadsOf(below: Piece[]): Piece[] {
  const markup = below[0] && markupOf(below[0]);
  return below.filter((piece) => piece.element.tag === below[0]!.element.tag && markupOf(piece) === markup);
}

/** How deep the entries stand, if the section has several. */
function entryDepth({ below }: Section): number | undefined {
  const [first, second] = leadsOf(below);
  const list = first && second && commonAncestor(first.element, second.element);
  return list && list.depth + 1;
}

/** Whether one place in the entries holds recurring names, and none holds labels such as "Director:". */
function namesChannels(entries: Piece[][]): boolean {
  const isLabel = ({ text }: Piece): boolean =>
    /[:：]$/.test(text) || Object.values(FIELD_NAMES).some((names) => isOnly(names, fold(text)));
  const recurs = (place: number): boolean => {
    const { size } = new Set(entries.map((entry) => entry.at(place)?.text));
    return size > 1 && size <= MOST_CHANNEL_VARIETY * entries.length;
  };
  return share(entries, ([first]) => first && isLabel(first)) < 0.3 && [0, 1, -1].some(recurs);
}

/** The element of each programme, with its start, where one time heads the programmes of several channels. */
export function entriesUnderTimes(pieces: Piece[], series: Series): [Mark, Element][] {
  const whole = commonAncestor(series[0]!.element, series.at(-1)!.element);
  if (series.length < 2 || !whole || series[0]!.rest) return [];
  const sectionAt = (at: number): Section => {
    const mark = series[at]!;
    const from = mark.last.position + 1;
    const to = series[at + 1]?.first.position ?? rangeOf(pieces, whole)[1];
    return { mark, below: pieces.slice(from, Math.min(to, from + MOST_PIECES_UNDER_TIME)) };
  };

  const sampled = sample([...series.keys()], SAMPLE_SIZE).map(sectionAt);
  const depths = sampled.map(entryDepth).filter((depth) => depth !== undefined);
  if (depths.length < sampled.length / 2) return [];
  const depth = commonest(depths)!;
  const found = sampled.map((section) =>
    entriesIn(pieces, section, depth).map((entry) =>
      pieces.slice(...rangeOf(pieces, entry)).filter(({ position }) => position > section.mark.last.position),
    ),
  );
  const fillSection = (entries: Piece[][], at: number): boolean =>
    entries.flat().length === sampled[at]!.below.length;
  if (share(found, fillSection) < MOSTLY || !namesChannels(found.flat())) return [];
  return series.flatMap((mark, at) =>
    entriesIn(pieces, sectionAt(at), depth).map((entry): [Mark, Element] => [mark, entry]),
  );
}
