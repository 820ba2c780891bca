import { align } from '../page/align.ts';
import type { Span } from '../../extract/text/lines.ts';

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

/** Cuts a run at offsets into its text. It stays whole if its parts cannot be found in the page's source. */
export function cutRun(run: OutlineRun, cuts: number[], source: string): OutlineRun[] {
  const alignment = align(run.text, source.slice(run.start, run.end));
  if (!alignment) return [run];
  const bounds = [...new Set([0, ...cuts, run.text.length])].sort((one, other) => one - other);
  const { opensCell, ...shared } = run;
  return bounds.slice(1).map((to, at) => {
    const from = bounds[at] ?? 0;
    const start = run.start + (alignment.starts[from] ?? 0);
    const end = Math.max(start, run.start + (alignment.ends[to - 1] ?? 0));
    return {
      ...shared,
      ...(at === 0 && opensCell && { opensCell }),
      text: run.text.slice(from, to),
      start,
      end,
    };
  });
}
