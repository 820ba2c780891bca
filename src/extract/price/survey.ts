import type { Element } from '../../markup/index.ts';
import type { MoneyContext } from '../../values/currency.ts';
import type { Content } from '../../reader/page/content.ts';
import { findHeading, headingCalled, type Heading, titlesOf } from './names.ts';
import { pageMoneyContext } from '../../reader/page/money-context.ts';
import type { PriceRecipe } from './recipe.ts';
import { reconcile } from './reconcile.ts';
import { type Cue, cuesIn } from './shown/cues.ts';
import { type Passage, positionOfNode, readPassage, spanOf } from './shown/passage.ts';
import { describe } from './shown/roles.ts';
import { settingsAround } from './shown/setting.ts';
import { sightingsIn } from './shown/sightings.ts';
import { looksOf } from './shown/styles.ts';
import { isForeign, type Shown, weigh } from './shown/weigh.ts';
import { metaStatements } from './stated/meta.ts';
import { type SchemaSource, schemaSources, schemaStatements } from './stated/schema.ts';
import type { DataWay, Statement } from './stated/statement.ts';

/** What a page says it is about, in its title, its heading and its data. */
interface Subject {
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
/** Amounts within this many pieces of the name or the price are remembered, as they could be mistaken for it. */
export const BESIDE = 30;
const MOST_DATA_NAMES = 5;
/** A name that cannot be found is taken to stand this many pieces before the first button for buying. */
const NAME_TO_BUTTON = 15;
const PRICE_TO_BUTTON = 15;

/** How many pieces of text part an offset from the name or from the price, whichever is nearer. */
export function distanceFrom(offset: number, priceOffset: number): number {
  return Math.min(Math.abs(offset), Math.abs(offset - priceOffset));
}

/** The names by which the page's product may go. */
export function namesOf({ heading, titles }: Pick<Subject, 'heading' | 'titles'>): string[] {
  return heading ? [heading.text, ...titles] : titles;
}

function headingOf(
  { document, page }: Content,
  titles: string[],
  sources: SchemaSource[],
  recipe?: PriceRecipe,
): Heading | undefined {
  // Under another title, the known name may be that of one card in a category page.
  const known = recipe?.product.heading;
  const knownNames = known && recipe.product.title === titles.at(-1) ? [known.text] : [];
  const unchanged = known && (known.tag === 'h1' || knownNames.length > 0) && headingCalled(document, known);
  if (unchanged) return unchanged;

  const products = sources.flatMap(({ graph }) => graph.products).filter(({ isAside }) => !isAside);
  const dataNames = products.length > MOST_DATA_NAMES ? [] : products.flatMap(({ name }) => name ?? []);
  return findHeading(document, [...titles, ...dataNames, ...knownNames], page.url);
}

function subjectOf(content: Content, ways: DataWay[], recipe?: PriceRecipe): Subject {
  const titles = titlesOf(content.document, content.page.url);
  const sources = schemaSources(content, ways);
  const heading = headingOf(content, titles, sources, recipe);
  const names = namesOf({ heading, titles });
  const statements = [
    ...sources.flatMap((source) => schemaStatements(content, source, names)),
    ...metaStatements(content.document),
  ];
  const declared = statements.find(({ offer }) => offer.currency)?.offer.currency;
  const context = pageMoneyContext(content, declared ?? recipe?.last.currency ?? undefined);
  return { content, titles, heading, statements, context };
}

function originOf(passage: Passage, heading: Heading | undefined, cues: Cue[]): number {
  if (heading) return positionOfNode(passage, heading.element.index);
  const button = cues.find(({ says }) => says === 'buy' || says === 'buy-disabled');
  return Math.max(0, (button?.position ?? 0) - NAME_TO_BUTTON);
}

/** Surveys a passage, and the amounts in it that `isWanted` accepts by their distance from the name. */
function surveyOf(subject: Subject, passage: Passage, isWanted: (offset: number) => boolean): Survey {
  const { content, heading, statements, context } = subject;
  const stated = new Set(statements.flatMap(({ offer }) => offer.amount ?? []));
  const sightings = sightingsIn(passage, context, stated);
  const looks = looksOf(content.document);
  // If even the name is hidden, a script shows the whole product later.
  const isHidden = heading && looks.isHidden(heading.element) ? (): boolean => false : looks.isHidden;
  const settingOf = settingsAround(passage, sightings, heading?.element, content.page.url);
  const followsOwnAmount = ({ position }: Cue): boolean =>
    sightings.some(
      (each) =>
        each.position < position && position - each.position <= PRICE_TO_BUTTON && !settingOf(each.element),
    );
  const isAboutProduct = (cue: Cue): boolean => {
    const setting = settingOf(cue.element) ?? 'sidebar';
    // A row of controls under the price may be named as a menu is.
    return (
      setting === 'sidebar' ||
      (setting === 'navigation' && !cue.element.closest('nav, a') && followsOwnAmount(cue))
    );
  };
  const cues = cuesIn(passage).filter((cue) => !isHidden(cue.element) && isAboutProduct(cue));

  const origin = originOf(passage, heading, cues);
  const wanted = sightings.filter(({ position }) => isWanted(position - origin));
  const isInCard = (element: Element): boolean => ['card', 'tile'].includes(settingOf(element) ?? '');
  const described = describe(
    passage,
    wanted,
    looks,
    heading && spanOf(passage, heading.element.index),
    isInCard,
  );
  const shown = described.map((each): Shown => ({
    ...each,
    setting: settingOf(each.element),
    isHidden: isHidden(each.digitsElement),
    offset: each.position - origin,
    score: 0,
  }));
  weigh(shown, cues, heading?.element);
  // A nameless offer in the card of another product is that product's.
  const own = statements.filter(
    ({ offer, element }) => offer.name || !element || !isForeign({ setting: settingOf(element) }),
  );
  return { ...subject, statements: reconcile(own, shown, namesOf(subject)), passage, origin, shown, cues };
}

/** Surveys all of a page's text and standard data. */
export function surveyPage(content: Content, recipe?: PriceRecipe): Survey {
  return surveyOf(
    subjectOf(content, ['microdata', 'rdfa'], recipe),
    readPassage(content.document),
    () => true,
  );
}

/** Surveys only where a recipe found something: its kinds of data, and the text around the name and the price. */
export function surveyKnownPlaces(content: Content, recipe: PriceRecipe): Survey {
  const subject = subjectOf(content, [...recipe.data, ...(recipe.misleadingData ?? [])], recipe);
  const offset = recipe.shown?.offset ?? 0;
  const button = recipe.buttonOffset ?? 0;
  const reach = subject.heading && {
    node: subject.heading.element.index,
    before: Math.max(BESIDE - Math.min(0, offset), -button + 1),
    after: Math.max(NEIGHBOURHOOD + Math.max(0, offset), button + 1),
  };
  return surveyOf(
    subject,
    readPassage(content.document, reach),
    (each) => distanceFrom(each, offset) < BESIDE,
  );
}
