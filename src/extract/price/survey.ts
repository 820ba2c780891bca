import type { MoneyContext } from '../../values/currency.ts';
import type { Content } from '../content.ts';
import { findHeading, type Heading, titlesOf } from './names.ts';
import { pageMoneyContext } from './page-money.ts';
import type { PriceRecipe } from './recipe.ts';
import { type Cue, cuesIn } from './shown/cues.ts';
import { type Passage, positionOfNode, readPassage, spanOf } from './shown/passage.ts';
import { describe } from './shown/roles.ts';
import { settingsAround } from './shown/setting.ts';
import { sightingsIn } from './shown/sightings.ts';
import { looksOf } from './shown/styles.ts';
import { isForeign, type Shown, weigh } from './shown/weigh.ts';
import { metaStatements } from './stated/meta.ts';
import { schemaSources, schemaStatements } from './stated/schema.ts';
import type { Statement } from './stated/statement.ts';

/** What a page says it is about, in its title, its heading and its data. */
export interface Subject {
  content: Content;
  titles: string[];
  heading: Heading | undefined;
  statements: Statement[];
  context: MoneyContext;
}

/** The subject, and what the page's text shows about it. */
export interface Survey extends Subject {
  passage: Passage;
  /** The position of the heading's first piece. */
  origin: number;
  shown: Shown[];
  /** Only those that a shopper sees, and that are about this product. */
  cues: Cue[];
}

/** What is said about a product stands within this many pieces of text of its name or its price. */
export const NEIGHBOURHOOD = 60;
const MOST_DATA_NAMES = 5;

/** The names by which the page's product may go. */
export function namesOf({ heading, titles }: Pick<Subject, 'heading' | 'titles'>): string[] {
  return heading ? [heading.text, ...titles] : titles;
}

export function subjectOf(content: Content, recipe?: PriceRecipe): Subject {
  const { document, page } = content;
  const titles = titlesOf(document, page.url);
  const sources = schemaSources(content);
  const products = sources.flatMap(({ graph }) => graph.products).filter(({ isAside }) => !isAside);
  const dataNames = products.length > MOST_DATA_NAMES ? [] : products.flatMap(({ name }) => name ?? []);
  const heading = findHeading(document, titles, dataNames, recipe?.product.heading);

  const names = namesOf({ heading, titles });
  const statements = [
    ...sources.flatMap((source) => schemaStatements(content, source, names)),
    ...metaStatements(document),
  ];
  const declared = statements.find(({ offer }) => offer.currency)?.offer.currency;
  const context = pageMoneyContext(content, declared ?? recipe?.last.currency ?? undefined);
  return { content, titles, heading, statements, context };
}

/** Surveys the whole page, or only from the heading to a price expected at `offset` and a little beyond. */
export function survey(subject: Subject, offset?: number): Survey {
  const { content, heading, statements, context } = subject;
  const reach =
    heading && offset !== undefined
      ? {
          node: heading.element.index,
          before: NEIGHBOURHOOD - Math.min(0, offset),
          after: NEIGHBOURHOOD + Math.max(0, offset),
        }
      : undefined;
  const passage = readPassage(content.document, reach);
  const origin = heading ? positionOfNode(passage, heading.element.index) : 0;
  const sightings = sightingsIn(
    passage,
    context,
    new Set(statements.flatMap(({ offer }) => offer.amount ?? [])),
  );

  const looks = looksOf(content.document);
  const settingOf = settingsAround(passage, sightings, heading?.element, content.page.url);
  const described = describe(passage, sightings, looks, heading && spanOf(passage, heading.element.index));
  const shown = described.map((each): Shown => ({
    ...each,
    setting: settingOf(each.element),
    isHidden: looks.isHidden(each.digitsElement),
    offset: each.position - origin,
    score: 0,
  }));
  const cues = cuesIn(passage).filter(({ element }) => {
    const setting = settingOf(element);
    return !looks.isHidden(element) && !isForeign({ setting }) && (!setting || setting === 'sidebar');
  });
  weigh(shown, passage, cues);
  // A nameless offer in the card of another product is that product's.
  const own = statements.filter(
    ({ offer, element }) => offer.name || !element || !isForeign({ setting: settingOf(element) }),
  );
  return { ...subject, statements: own, passage, origin, shown, cues };
}
