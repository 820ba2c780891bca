import type { Programme } from '../../values/programme.ts';
import type { Content } from '../page/content.ts';
import { clip, tidy } from '../../text/tidy.ts';
import { jsonLdBlocks, schemaTypes } from '../page/data/json-ld.ts';
import { asList, isObject, type Json, memberOf } from '../page/data/json.ts';
import { objectsIn } from '../page/data/walk.ts';
import { baseAddress, resolveLink } from '../page/links.ts';
import { joinPieces } from '../page/text.ts';
import type { PageTree, Piece } from '../page/tree.ts';
import { withFacts } from './fields/row-extras.ts';
import { parseEpisodeText } from './fields/episode.ts';
import { factNamed, type Facts, joinFacts, readDataFacts, readFact } from './fields/facts.ts';
import { readShownFacts } from './fields/shown-facts.ts';
import { fieldsNamed, fieldsOfKey, type GuideField, textTypeOf, trimSeparators } from './words.ts';

export type ProgrammeDetails = Pick<
  Programme,
  | 'description'
  | 'episode'
  | 'season'
  | 'episodeNumber'
  | 'category'
  | Exclude<keyof Facts, 'isNew' | 'isRepeat'>
>;

const PROGRAMME_TYPES =
  /^(?:(?:tv|radio)?(?:episode|series|season)|movie|videoobject|broadcastevent|creativework|event)$/;
const SHORTEST_DESCRIPTION = 20;
const SHORTEST_PARAGRAPH = 60;
const LONGEST_DESCRIPTION = 4000;
const LONGEST_LABEL = 20;
const LONGEST_VALUE = 80;
const MOST_OBJECTS = 20;
const MOST_PIECES = 60;
/** An episode or a genre without a label stands within this many pieces of the heading. */
const NEAR_HEADING = 10;

function readSchemaText(value: Json | undefined): string | undefined {
  const texts = asList(value).map((each) => (isObject(each) ? memberOf(each, 'name') : each));
  return (
    tidy(texts.filter((text) => typeof text === 'string' || typeof text === 'number').join(', ')) || undefined
  );
}

function fromSchema({ document, page }: Content): ProgrammeDetails[] {
  const objects = jsonLdBlocks(document).flatMap(({ value }) => (value ? objectsIn(value) : []));
  const programmes = objects
    .map(({ value }) => value)
    .filter((value) => schemaTypes(value).some((type) => PROGRAMME_TYPES.test(type)));
  return programmes.slice(0, 3).map((programme) => {
    const season = memberOf(programme, 'partOfSeason');
    const seasonNumber = isObject(season) ? readSchemaText(memberOf(season, 'seasonNumber')) : undefined;
    const number = readSchemaText(memberOf(programme, 'episodeNumber'));
    const isEpisode = schemaTypes(programme).some((type) => type.endsWith('episode'));
    // The date of an episode or an event may be that of its broadcast.
    const made = schemaTypes(programme).includes('movie')
      ? readSchemaText(memberOf(programme, 'dateCreated') ?? memberOf(programme, 'datePublished'))
      : undefined;
    const hasSeries = isEpisode && memberOf(programme, 'partOfSeries') !== undefined;
    return {
      ...joinFacts([
        readDataFacts(programme, page.url),
        /^\d{4}$/.test(made ?? '') ? readFact('year', made) : {},
        { episodeTitle: hasSeries ? readSchemaText(memberOf(programme, 'name')) : undefined },
      ]),
      description: readSchemaText(memberOf(programme, 'description')),
      category: readSchemaText(memberOf(programme, 'genre')),
      episode: number && (seasonNumber ? `S${seasonNumber} E${number}` : `E${number}`),
    };
  });
}

function hasTitle(value: object): boolean {
  return Object.keys(value).some((key) => fieldsOfKey(key).has('title'));
}

function fromData(json: Json, base: string): ProgrammeDetails[] {
  return objectsIn(json)
    .slice(0, MOST_OBJECTS)
    .map(({ value }, at, all) => {
      const named = (field: GuideField): string | undefined =>
        Object.entries(value)
          .filter(([key]) => fieldsOfKey(key).has(field) && !fieldsOfKey(key).has('id'))
          .map(([, member]) => readSchemaText(member))
          .find((text) => text && /\p{L}/u.test(text));
      // Later objects with a title are other programmes, such as those that are recommended.
      const isFirst = !all.slice(0, at).some((other) => hasTitle(other.value));
      const facts = isFirst && hasTitle(value) ? readDataFacts(value, base) : {};
      return {
        ...facts,
        description: named('description'),
        episode: named('episode'),
        category: named('category'),
      };
    });
}

/** The value in "Genre: Drama", whether or not the label has an element of its own. */
function findLabelled(pieces: Piece[], field: GuideField): string | undefined {
  for (const [at, { text }] of pieces.entries()) {
    const [label = '', ...rest] = text.split(/[:：]/);
    if (label.length > LONGEST_LABEL || label.trim().includes(' ') || !fieldsOfKey(label).has(field))
      continue;
    const value = trimSeparators(rest.join(':')) || pieces[at + 1]?.text;
    if (value) return trimSeparators(value);
  }
  return undefined;
}

function findPiecesNamed(pieces: Piece[], field: GuideField): Piece[] {
  return pieces.filter(({ node }) =>
    [node, node.parent].some((each) => each && fieldsNamed(each).has(field)),
  );
}

function findParagraph(pieces: Piece[], shortest: number): string | undefined {
  return pieces
    .values()
    .map(({ node: { block }, text }) =>
      block.tag === 'p' ? joinPieces(block.pieces.slice(0, MOST_PIECES)) : text,
    )
    .find(({ length }) => length >= shortest);
}

function fromMarkup(tree: PageTree): ProgrammeDetails {
  const all = tree.pieces.filter(({ node }) => !node.region);
  const pieces = all.slice(
    Math.max(
      0,
      all.findIndex(({ node }) => node.heading?.tag === 'h1'),
    ),
  );
  const top = pieces.slice(0, NEAR_HEADING);
  const short = (text: string | undefined): string | undefined =>
    text && text.length <= LONGEST_VALUE ? text : undefined;
  // Further headings of the page may head other programmes.
  const ends = pieces.findIndex(
    ({ node, text }) =>
      node.heading !== undefined &&
      node.heading.tag !== 'h1' &&
      !factNamed(text, 'text') &&
      !fieldsOfKey(text).has('description'),
  );
  return {
    ...readShownFacts(pieces.slice(0, ends < 0 ? undefined : ends), pieces.slice(0, 1)),
    description:
      findParagraph(findPiecesNamed(pieces, 'description'), SHORTEST_DESCRIPTION) ??
      findLabelled(pieces, 'description') ??
      findParagraph(
        pieces.filter(({ node }) => node.heading?.tag !== 'h1' && !node.link),
        SHORTEST_PARAGRAPH,
      ),
    episode: short(
      top.find((piece) => textTypeOf(piece) === 'episode')?.text ??
        findLabelled(pieces, 'episode') ??
        findPiecesNamed(top, 'episode')[0]?.text,
    ),
    category: short(
      findLabelled(pieces, 'category') ??
        findPiecesNamed(top, 'category')[0]?.text ??
        top.slice(1).find((piece) => textTypeOf(piece) === 'genre')?.text,
    ),
  };
}

function fromMeta(content: Content): ProgrammeDetails {
  const { document } = content;
  const image = document.selectFirst('meta[property="og:image"]')?.attribute('content');
  // A plain meta description is often the site's slogan; the one for sharing is the page's own.
  return {
    description: tidy(document.selectFirst('meta[property="og:description"]')?.attribute('content') ?? ''),
    picture: /logo|default|share/i.test(image ?? '')
      ? undefined
      : resolveLink(image, baseAddress(content))?.href,
  };
}

/** What a programme's own page says about it: by structured data, else by its text, else by what it offers for sharing. */
export function readProgrammeDetails(content: Content): ProgrammeDetails {
  const { json, page } = content;
  const sources =
    json === undefined
      ? [...fromSchema(content), fromMarkup(content.tree), fromMeta(content)]
      : fromData(json, page.url);
  const details: ProgrammeDetails = {};
  for (const field of ['description', 'episode', 'category'] as const) {
    const text = sources.find((source) => source[field])?.[field];
    if (text) details[field] = clip(text, LONGEST_DESCRIPTION);
  }
  const facts = joinFacts(
    sources.map(({ categories, people, picture, year, rating, episodeTitle }) => ({
      categories,
      people,
      picture,
      year,
      rating,
      episodeTitle,
    })),
  );
  const all = withFacts({ ...details, ...(details.episode && parseEpisodeText(details.episode)) }, facts);
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
}
