import type { Document, Element } from '../../markup/index.ts';
import type { Content } from '../../reader/page/content.ts';
import {
  asList,
  isObject,
  type Json,
  jsonLdBlocks,
  memberOf,
  objectsIn,
  schemaTypes,
} from '../../reader/page/data/index.ts';
import type { Programme } from '../../reader/kinds.ts';
import { enclosingFurniture } from '../structure/furniture.ts';
import { namingOf } from '../structure/naming.ts';
import { clip, fold, tidy } from '../../text/tidy.ts';
import { natureOf, withoutSeparators } from './listing/page/nature.ts';
import { type Piece, piecesOf } from './listing/page/pieces.ts';
import { FIELD_NAMES, isOnly } from './listing/page/wording.ts';

export type ProgrammeDetails = Pick<Programme, 'description' | 'episode' | 'category'>;

const PROGRAMME_TYPES =
  /^(?:(?:tv|radio)?(?:episode|series|season)|movie|videoobject|broadcastevent|creativework|event)$/;
const SHORTEST_DESCRIPTION = 20;
const SHORTEST_PARAGRAPH = 60;
const LONGEST_DESCRIPTION = 4000;
const LONGEST_LABEL = 20;
const LONGEST_VALUE = 80;
/** An episode or a genre without a label stands within this many pieces of the heading. */
const NEAR_HEADING = 10;

function textOf(value: Json | undefined): string | undefined {
  const texts = asList(value).map((each) => (isObject(each) ? memberOf(each, 'name') : each));
  return (
    tidy(texts.filter((text) => typeof text === 'string' || typeof text === 'number').join(', ')) || undefined
  );
}

function fromSchema(document: Document): ProgrammeDetails[] {
  const objects = jsonLdBlocks(document).flatMap(({ value }) => (value ? objectsIn(value) : []));
  const programmes = objects
    .map(({ value }) => value)
    .filter((value) => schemaTypes(value).some((type) => PROGRAMME_TYPES.test(type)));
  return programmes.slice(0, 3).map((programme) => {
    const season = memberOf(programme, 'partOfSeason');
    const seasonNumber = isObject(season) ? textOf(memberOf(season, 'seasonNumber')) : undefined;
    const number = textOf(memberOf(programme, 'episodeNumber'));
    return {
      description: textOf(memberOf(programme, 'description')),
      category: textOf(memberOf(programme, 'genre')),
      episode: number && (seasonNumber ? `S${seasonNumber} E${number}` : `E${number}`),
    };
  });
}

function fromData(json: Json): ProgrammeDetails[] {
  return objectsIn(json)
    .slice(0, 20)
    .map(({ value }) => {
      const named = (names: RegExp): string | undefined =>
        Object.entries(value)
          .filter(([key]) => names.test(key))
          .map(([, member]) => textOf(member))
          .find((text) => text && /\p{L}/u.test(text));
      return {
        description: named(/description|synops|summary|^desc$|^plot$/i),
        episode: named(/^episode_?(?:title|name)?$|^sub_?title$/i),
        category: named(/^genres?$|^categor(?:y|ies)$/i),
      };
    });
}

/** The value in "Genre: Drama", whether or not the label has an element of its own. */
function labelled(pieces: Piece[], names: RegExp): string | undefined {
  for (const [at, { text }] of pieces.entries()) {
    const [label = '', ...rest] = text.split(/[:：]/);
    if (label.length > LONGEST_LABEL || !isOnly(names, fold(label))) continue;
    const value = withoutSeparators(rest.join(':')) || pieces[at + 1]?.text;
    if (value) return withoutSeparators(value);
  }
  return undefined;
}

function named(pieces: Piece[], names: RegExp): Piece[] {
  const isNamed = (element: Element): boolean => names.test(namingOf(element));
  return pieces.filter(
    ({ element }) => isNamed(element) || (element.parent?.type === 'element' && isNamed(element.parent)),
  );
}

function paragraphOf({ element, text }: Piece): string {
  return element.tag === 'p' ? tidy(element.toText()) : text;
}

function fromMarkup(document: Document): ProgrammeDetails {
  const all = piecesOf(document).filter(
    ({ kind, element }) => kind === 'text' && !enclosingFurniture(element),
  );
  const pieces = all.slice(
    Math.max(
      0,
      all.findIndex(({ element }) => element.closest('h1')),
    ),
  );
  const top = pieces.slice(0, NEAR_HEADING);
  const short = (text: string | undefined): string | undefined =>
    text && text.length <= LONGEST_VALUE ? text : undefined;
  const firstParagraph = (among: Piece[], least: number): string | undefined =>
    among
      .values()
      .map(paragraphOf)
      .find(({ length }) => length >= least);
  const episodeLabel = labelled(pieces, /episod\p{L}*|folge|capitulo/u);
  return {
    description:
      firstParagraph(
        named(pieces, /desc|s[iy]nops|summary|plot|resume|beschreibung/),
        SHORTEST_DESCRIPTION,
      ) ??
      labelled(pieces, /description|s[iy]nops\p{L}*|beschreibung/u) ??
      firstParagraph(
        pieces.filter(({ element }) => !element.closest('h1, a')),
        SHORTEST_PARAGRAPH,
      ),
    episode: short(
      top.find((piece) => natureOf(piece) === 'episode')?.text ??
        episodeLabel ??
        named(top, FIELD_NAMES.episode)[0]?.text,
    ),
    category: short(
      labelled(pieces, FIELD_NAMES.category) ??
        named(top, /genre|categor/)[0]?.text ??
        top.slice(1).find((piece) => natureOf(piece) === 'genre')?.text,
    ),
  };
}

function fromMeta(document: Document): ProgrammeDetails {
  // A plain meta description is often the site's slogan; the one for sharing is the page's own.
  return {
    description: tidy(document.selectFirst('meta[property="og:description"]')?.attribute('content') ?? ''),
  };
}

/** What a programme's own page says about it: by structured data, else by its text, else by what it offers for sharing. */
export function readProgrammeDetails(content: Content): ProgrammeDetails {
  const { document, json } = content;
  const sources =
    json === undefined ? [...fromSchema(document), fromMarkup(document), fromMeta(document)] : fromData(json);
  const details: ProgrammeDetails = {};
  for (const field of ['description', 'episode', 'category'] as const) {
    const text = sources.find((source) => source[field])?.[field];
    if (text) details[field] = clip(text, LONGEST_DESCRIPTION);
  }
  return details;
}
