import type { Span } from '../text/lines.ts';

/** A stretch of text, with its offsets in the page. Show it as text, never as markup. */
export interface OutlineRun extends Span {
  text: string;
  /** The field whose value it is. */
  field?: string;
  /** In a `row`: whether a new cell begins with it. */
  opensCell?: true;
  isStruck?: true;
}

export interface OutlineBlock {
  /** `code` is data, for a fixed-width font. A `gap` stands for blocks that were left out, and says how many. */
  type: 'heading' | 'text' | 'row' | 'code' | 'gap';
  /** Joined as they are, they give the block's text. */
  runs: OutlineRun[];
  /** In `code`: how deep it is nested. */
  indent?: number;
}

/** Cuts a run at offsets into its text. Offsets of the parts are exact where the source spells the text the same. */
export function cutRun(run: OutlineRun, cuts: number[], source: string): OutlineRun[] {
  const bounds = [...new Set([0, ...cuts, run.text.length])].filter(
    (cut) => cut >= 0 && cut <= run.text.length,
  );
  bounds.sort((one, other) => one - other);
  const written = source.slice(run.start, run.end);
  const parts: OutlineRun[] = [];
  let searched = 0;
  for (let at = 1; at < bounds.length; at++) {
    const text = run.text.slice(bounds[at - 1], bounds[at]);
    const words = text.trim().split(' ');
    const [first = '', last = ''] = [words[0], words.at(-1)];
    const start = written.indexOf(first, searched);
    const lastStart = written.indexOf(last, start + text.trim().length - last.length);
    if (start < 0 || lastStart < 0) return [run];
    searched = lastStart + last.length;
    const { opensCell, ...shared } = run;
    parts.push({
      ...shared,
      ...(at === 1 && opensCell && { opensCell }),
      text,
      start: run.start + start,
      end: run.start + searched,
    });
  }
  return parts;
}
