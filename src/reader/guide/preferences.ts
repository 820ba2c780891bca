import { TidemarkError } from '../../error.ts';
import type { FieldHint, Hints } from '../hints/hints.ts';
import { requireHint, resolveHint } from '../hints/resolve.ts';
import type { Content } from '../page/content.ts';
import type { PageNode } from '../page/tree.ts';
import { share } from '../statistics.ts';
import type { TextColumn } from './fields/columns.ts';
import type { Preference } from './score.ts';
import { asKnownText } from './recipe/profile.ts';
import type { GuideRecipe } from './recipe/recipe.ts';

/** Titles that come round again by this share are the recipe's. */
const RECOGNISED = 0.25;

/** Whether a text in some node is one that a hint leads to. */
function makeHintTest(
  content: Content,
  field: string,
  hint: FieldHint,
): (text: string, node: PageNode) => boolean {
  requireHint(content, field, hint);
  const matches = Map.groupBy(resolveHint(content, hint), ({ text }) => text);
  const byIndex = new Map([...matches.values()].flat().map((match) => [match.node?.index, match]));
  return (text, node) => {
    const isInPage = node.tree === content.tree && !node.tree.isData;
    if (!isInPage) return matches.has(text);
    const match = [node, node.parent, node.parent?.parent]
      .map((each) => each && byIndex.get(each.index))
      .find(Boolean);
    return match
      ? text === match.text ||
          (field === 'start' && (text.includes(match.text) || match.text.includes(text))) ||
          match.text.includes(text)
      : matches.has(text) && hint.by === 'example';
  };
}

/** The columns that a person pointed at. Throws if a hint leads nowhere. */
export function preferHinted(
  content: Content,
  { fields: { start, title } = {} }: Hints,
): Preference | undefined {
  if (!start && !title) return undefined;
  const isStart = start && makeHintTest(content, 'start', start);
  const isTitle = title && makeHintTest(content, 'title', title);
  return {
    start: isStart && (({ filled }) => Number(filled.some(({ written, node }) => isStart(written, node)))),
    title: isTitle && (({ filled }) => Number(filled.some(({ text, node }) => isTitle(text, node)))),
  };
}

/** Whether some titles are those of a recipe's last reading. */
export function areKnown(cells: { text: string }[], { titles }: GuideRecipe): boolean {
  const distinct = new Set(cells.map(({ text }) => asKnownText(text)));
  const known = titles.filter((title) => distinct.has(title)).length;
  return (
    known >= Math.min(2, titles.length || 1) && known >= RECOGNISED * Math.min(titles.length, distinct.size)
  );
}

/** A test for the column that a converted recipe had its titles in. */
function makeFormerTest(content: Content, formerTitle: string): (column: TextColumn) => boolean {
  const [, selector, order] = /^(.*) #(\d+)$/.exec(formerTitle) ?? [];
  let indexes = new Set<number>();
  try {
    indexes = new Set(
      selector && content.format === 'html'
        ? content.document.select(selector).map(({ index }) => index)
        : [],
    );
  } catch (error) {
    if (!(error instanceof TidemarkError)) throw error;
  }
  return ({ slots, sampled }) => {
    if (!selector) return slots.includes(formerTitle);
    return (
      share(sampled, ({ pieces: [first, second], part }) => {
        const inOrder = part.pieces.filter(({ node }) => indexes.has(node.index));
        return first && first === inOrder[Number(order) - 1] && (!second || second.node === first.node);
      }) > 0.7
    );
  };
}

/** The columns that a recipe has been reading, by the titles that it remembers, or else by where they stood. */
export function preferKnown(content: Content, recipe: GuideRecipe): Preference {
  const { formerTitle, formerStart } = recipe;
  const isFormer = formerTitle === undefined ? undefined : makeFormerTest(content, formerTitle);
  const known = new Set(recipe.titles);
  return {
    start: formerStart === undefined ? undefined : ({ slots }) => (slots.includes(formerStart) ? 1 : 0.5),
    title(column) {
      const texts = column.filled.map(({ text }) => text);
      const recognition = areKnown(column.filled, recipe)
        ? 0.5 + new Set(texts.filter((text) => known.has(asKnownText(text)))).size / known.size / 2
        : 0;
      return Math.max(recognition * Math.min(1, 0.5 + column.fill / 2), isFormer?.(column) ? 0.6 : 0);
    },
  };
}
