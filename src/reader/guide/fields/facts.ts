// What is told about a programme under a key or a label. A value that is not plainly of its kind is left out.
import { tidy } from '../../../text/tidy.ts';
import type { Programme } from '../../../values/programme.ts';
import { FACT_WORDS } from '../../lexicon/guide-facts.ts';
import type { ConceptOf } from '../../lexicon/lexicon.ts';
import { asList, isObject, type Json } from '../../page/data/json.ts';
import { spellOut } from '../../page/naming.ts';
import { mayTitleEpisode, parseEpisodeText } from './episode.ts';

export type Facts = Pick<
  Programme,
  'categories' | 'people' | 'picture' | 'year' | 'rating' | 'isNew' | 'isRepeat' | 'episodeTitle'
>;
export type Fact = ConceptOf<typeof FACT_WORDS>;

const ROLES = ['actor', 'director', 'presenter', 'writer', 'producer', 'guest'] as const;
const MOST_VALUES = 30;
const MOST_DEPTH = 4;
const MOST_REMEMBERED = 2000;
const LONGEST_LABEL = 32;
const LONGEST_NAME = 48;
const LONGEST_TITLE = 200;
/** Ratings that can be nothing else, and ages that marks out of ten cannot be. */
const RATING =
  /^(?:TV-?(?:Y7?|G|PG|14|MA)|U|G|PG|PG-?13|R|NC-?17|M|MA ?15\+?|R ?18\+?|1[25]A|FSK ?\d\d?|1[2-8]|\d\d?\+|[+-]1[0-8])$/;
const AGE = /^(?:[1-9]|1[0-8])$/;
const NO_VALUE = /^(?:n\/?a|none|null|unknown|undefined|true|false)$/i;
const PICTURE_KEY =
  /^(?:(?:main|primary|episode|program(?:me)?|show|cover|box cover) )?(?:image[ns]?|imagenes|pictures?|photos?|posters?|thumb(?:nail)?s?|stills?)(?: (?:url|uri|large|web))?$/;
const NO_PICTURE = /logo|place-?holder|no[-_]?image|default\.|fallback/i;
const WRAPPER_KEY = /^(?:program(?:me)?|show|episode|details?|meta(?:data)?|attributes|content|info)$/i;

const factsByName = new Map<string, Fact | undefined>();

/** What a whole label or key names. Those that only code uses count with `markup`. */
export function factNamed(name: string, usage: 'text' | 'markup' = 'markup'): Fact | undefined {
  if (name.length > LONGEST_LABEL) return undefined;
  const key = usage + name;
  if (!factsByName.has(key)) {
    if (factsByName.size === MOST_REMEMBERED) factsByName.clear();
    factsByName.set(key, FACT_WORDS.conceptsOfWhole(spellOut(name), usage)[0]);
  }
  return factsByName.get(key);
}

function isRole(fact: Fact | undefined): fact is (typeof ROLES)[number] {
  return ROLES.includes(fact as (typeof ROLES)[number]);
}

/** The texts in a value, a list, or objects that name something. */
function textsIn(value: Json | undefined, depth = 0): string[] {
  return asList(value)
    .slice(0, MOST_VALUES)
    .flatMap((each) => {
      if (typeof each === 'string' || typeof each === 'number') return tidy(String(each));
      if (!isObject(each) || depth === MOST_DEPTH) return [];
      return textsIn(
        each.name ?? each.Name ?? each.fullName ?? each.value ?? each.title ?? each.person,
        depth + 1,
      );
    })
    .filter((text) => text !== '' && !NO_VALUE.test(text));
}

/** Words for people to read, and no id or slug. */
function isName(text: string): boolean {
  return (
    text.length <= LONGEST_NAME && /^[\p{L}]/u.test(text) && !/\d\d|[_:@=<]|^[a-z]+(?:-[a-z]+)+$/.test(text)
  );
}

/** The parts of "Drama, Crime" or "Film / Comedy". */
export function splitCategories(text: string): string[] {
  return text.split(/ ?[,;|·] ?| \/ /).filter((part) => part.length > 1 && isName(part));
}

function toPeople(role: string, value: Json | undefined): NonNullable<Facts['people']> {
  const isList = Array.isArray(value) && value.length > 1;
  const names = textsIn(value)
    // The name in brackets is the character's.
    .map((text) => text.replace(/ ?\([^()]*\)/g, '').replace(/(?<=\p{Ll}{3})\.$/u, ''))
    .flatMap((text) => (isList ? text : text.split(/ ?[;|、] ?|, ?(?![JS]r\b)| (?:and|&) /)));
  // One that is no name shows that the text is a sentence.
  const isPerson = (name: string): boolean =>
    isName(name) && !/^\p{Ll}/u.test(name) && name.split(' ').length <= 5;
  const listed = names.filter((name) => name !== '' && !/^(?:\.\.\.|…)$/.test(name));
  return listed.every(isPerson) ? listed.slice(0, MOST_VALUES).map((name) => ({ role, name })) : [];
}

/** In a list of credits or a cast, an entry may state its own role. */
function toCredits(value: Json | undefined, usual?: string): NonNullable<Facts['people']> {
  const entries = asList(value).slice(0, MOST_VALUES);
  if (!entries.some(isObject)) return usual ? toPeople(usual, value) : [];
  return entries.filter(isObject).flatMap((entry) => {
    const stated = textsIn(entry.role ?? entry.type ?? entry.function ?? entry.job).map((text) =>
      factNamed(text),
    );
    const role = stated.find(isRole) ?? usual;
    if (role) return toPeople(role, entry);
    return Object.entries(entry).flatMap(([key, member]) =>
      isRole(factNamed(key)) ? toPeople(factNamed(key)!, member) : [],
    );
  });
}

export function readFact(fact: Fact, value: Json | undefined): Facts {
  if (fact === 'credits' || isRole(fact))
    return { people: toCredits(value, isRole(fact) ? fact : undefined) };
  if (fact === 'isNew' || fact === 'isRepeat')
    return typeof value !== 'object' && /^(?:true|1|yes|y)$/i.test(String(value)) ? { [fact]: true } : {};
  const texts = textsIn(value);
  const [text = ''] = texts;
  switch (fact) {
    case 'category':
      return { categories: texts.flatMap(splitCategories) };
    case 'episodeTitle':
      return text.length <= LONGEST_TITLE && mayTitleEpisode(text)
        ? { episodeTitle: parseEpisodeText(text).episodeTitle }
        : {};
    case 'year':
      return /^\(?(?:19|20)\d\d\)?$/.test(text) ? { year: Number(text.replace(/\D/g, '')) } : {};
    default:
      return RATING.test(text) || (fact === 'ageRating' && AGE.test(text)) ? { rating: text } : {};
  }
}

/** The first of each fact, and all categories and people. */
export function joinFacts(all: Facts[]): Facts {
  const joined: Facts = {};
  for (const facts of all.toReversed())
    for (const [field, value] of Object.entries(facts)) if (value) Object.assign(joined, { [field]: value });
  const distinct = <Item>(items: Item[]): Item[] | undefined => {
    const kept = Map.groupBy(items, (item) => JSON.stringify(item).toLowerCase());
    return kept.size > 0 ? [...kept.values()].slice(0, MOST_VALUES).map(([first]) => first!) : undefined;
  };
  joined.categories = distinct(all.flatMap(({ categories = [] }) => categories));
  joined.people = distinct(all.flatMap(({ people = [] }) => people));
  // A page that says both has told neither.
  if (joined.isNew && joined.isRepeat) joined.isNew = joined.isRepeat = undefined;
  return joined;
}

/** The first whole address in a value. A path in a feed is often meant for another host, so it is none. */
export function findAddressIn(value: Json | undefined, base: string, depth = 0): string | undefined {
  if (typeof value === 'string')
    return /^(?:https?:)?\/\/[^{}\s]+$/.test(value) ? URL.parse(value, base)?.href : undefined;
  if (typeof value !== 'object' || value === null || depth === MOST_DEPTH) return undefined;
  // Such an address is only the beginning of one.
  if (isObject(value) && Object.keys(value).some((key) => /base/i.test(key))) return undefined;
  return Object.values(value)
    .slice(0, MOST_VALUES)
    .filter((member) => !isObject(member) || (member.name ?? member.type) !== 'logo')
    .map((member) => findAddressIn(member, base, depth + 1))
    .find(Boolean);
}

/** What a programme's object says, and the objects in it that only wrap more of the same. */
export function readDataFacts(value: Json | undefined, base: string, depth = 0): Facts {
  if (!isObject(value)) return {};
  const isDated = Object.keys(value).some((key) => /^month$/i.test(key));
  const found = Object.entries(value).map(([key, member]): Facts => {
    const fact = factNamed(key);
    if (fact) return fact === 'year' && isDated ? {} : readFact(fact, member);
    if (depth < 2 && WRAPPER_KEY.test(key)) return readDataFacts(member, base, depth + 1);
    if (!/image|pic|photo|poster|thumb|still/i.test(key) || !PICTURE_KEY.test(spellOut(key))) return {};
    const picture = findAddressIn(member, base);
    return picture && !NO_PICTURE.test(picture) ? { picture } : {};
  });
  return joinFacts(found);
}
