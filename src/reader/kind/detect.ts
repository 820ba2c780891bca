import { isXmltv } from '../guide/xmltv.ts';
import type { Hints } from '../hints/hints.ts';
import type { Kind, Offer } from '../kinds.ts';
import { isSearchPage } from '../list/search.ts';
import { UNSURE } from '../outcome.ts';
import type { Content } from '../page/content.ts';
import { Ranker } from '../ranking/ranker.ts';
import weights from '../ranking/weights/kind.json' with { type: 'json' };
import { READERS } from '../readers.ts';
import { withConfidence } from '../recipe/judge.ts';
import { abridge } from '../table/abridge.ts';
import { type AnyLearned, findKindCandidates, type KindCandidate } from './candidates.ts';

export interface Detected {
  kind: Kind;
  learned: AnyLearned;
}

export const kindRanker = new Ranker('kind', weights);

const NOTHING =
  'The page has no price, list, TV guide or table to track; to track another value, name it by its label.';

function kindOfHints({ fields = {}, table, keyColumn, variant }: Hints): Kind | undefined {
  if (fields.value) return 'value';
  if (fields.start ?? fields.title) return 'guide';
  if (variant !== undefined) return 'price';
  return table !== undefined || keyColumn !== undefined ? 'table' : undefined;
}

/** The kinds that a page may be, the likeliest first. */
function rankKinds(content: Content): (KindCandidate & { probability: number })[] {
  const abridged = abridge(content);
  // A reading of the abridged page lacks most records.
  const candidates = abridged
    ? findKindCandidates(abridged).map(({ kind, features }) => ({ kind, features }))
    : findKindCandidates(content);
  const probabilities = kindRanker.rank(candidates.map(({ features }) => features));
  return candidates
    .map((candidate, at) => ({ ...candidate, probability: probabilities[at]! }))
    .sort((one, other) => other.probability - one.probability);
}

/** The ranker would take a search with few results for a product's page, a table or nothing. */
function learnSearch(content: Content): AnyLearned | undefined {
  if (!isSearchPage(content)) return undefined;
  const learned = READERS.list.learn(content, {});
  if (learned.status === 'empty') return learned.recipe && learned;
  const leadOn = (learned.records as Offer[]).every(({ url }) => url !== undefined);
  return leadOn && learned.confidence >= UNSURE ? learned : undefined;
}

/** Learns a page as the kind that it is: by the hints if they tell, or else as its likeliest reading. */
export function learnAnyKind(content: Content, hints: Hints): Detected {
  const hinted = kindOfHints(hints) ?? (isXmltv(content) ? 'guide' : undefined);
  if (hinted) return { kind: hinted, learned: READERS[hinted].learn(content, hints) };
  const isPointedAt = Object.keys(hints.fields ?? {}).length > 0;
  const results = isPointedAt ? undefined : learnSearch(content);
  if (results?.status === 'ok') return { kind: 'list', learned: results };
  const ranked = rankKinds(content);
  if (isPointedAt) {
    const kind = ranked.find((each) => each.kind === 'price' || each.kind === 'list')?.kind ?? 'price';
    return { kind, learned: READERS[kind].learn(content, hints) };
  }

  for (const { kind, probability, ...candidate } of ranked) {
    if (!kind) break;
    // What a search with no results shows are suggestions, unless they are no offers at all.
    if (results && !((kind === 'table' || kind === 'guide') && probability >= UNSURE)) break;
    const learned = candidate.learned ?? READERS[kind].learn(content, {});
    if (learned.status === 'ok') {
      // The records are right only if the kind is.
      return { kind, learned: withConfidence(learned, Math.min(learned.confidence, probability)) };
    }
    if (kind === 'price') break;
  }
  if (results) return { kind: 'list', learned: results };
  return {
    kind: ranked.find(({ kind }) => kind)?.kind ?? 'price',
    learned: { status: 'empty', reason: NOTHING },
  };
}
