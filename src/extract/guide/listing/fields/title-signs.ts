import { perPage } from '../../../structure/per-page.ts';
import { isHidden } from '../../../structure/visibility.ts';
import { commonest, median, share } from '../../../../reader/statistics.ts';
import { isWordy, natureOf } from '../page/nature.ts';
import type { Piece } from '../page/pieces.ts';
import { FIELD_NAMES } from '../page/wording.ts';
import type { Row } from '../rows/rows.ts';
import { type Column, isCalled, namingAround, shareOf, shareOfNature, variety } from './columns.ts';
import {
  isInside,
  isLesserHeading,
  isRepeatedInAttribute,
  isStyled,
  LARGE_STYLE,
  opensRow,
  SMALL_STYLE,
} from './title-markup.ts';

/** What each sign that a column holds titles is worth. Negative ones speak against. */
export const WEIGHTS = {
  words: 3,
  variety: 2,
  heading: 1.2,
  lesserHeading: -0.6,
  bold: 0.6,
  styledLarge: 1,
  styledSmall: -0.7,
  link: 0.5,
  calledTitle: 1.3,
  calledProgramme: 0.5,
  headedTitle: 1.5,
  firstWords: 0.9,
  beforeTime: -0.3,
  repeatedInAttribute: 0.6,
  constant: -3.5,
  genre: -1.5,
  /** A few single words that keep coming round are genres, in whatever language. */
  terse: -1.2,
  image: 1.5,
  prose: -2.5,
  calledOther: -1.8,
  control: -1.5,
  opensRow: 1,
  channelLike: -2,
  opensWithTime: -2.5,
  bracketed: -2,
  /** "with Ann Lee" carries on from a title. */
  lowerCase: -1,
  unshown: -3,
  hidden: -1.8,
};
const LONGEST_USUAL_TITLE = 60;
const SHORTEST_PROSE = 120;
const SHORTEST_SENTENCE = 20;
const SENTENCE_WEIGHT = 0.7;
const SMALL_WORDS_IN_SENTENCE = 5;
/** Series come round again, so texts that vary more than this are no likelier to be titles: episodes' names do. */
const FULL_VARIETY = 0.7;
const LEAST_TO_SEE_LABEL = 6;
const CONSTANT_SHARE = 0.9;
const LABEL_TURNS = [2, 3, 4];
const MOST_LABELS_SEEN = 100;
const MOST_GENRE_VARIETY = 0.4;
const ONE_WORD = /^[\p{Lu}\p{Ll}/-]+$/u;
/** "description" and "details" are often the classes of all that stands beside the time. */
const DESCRIPTION_WEIGHT = 0.5;
const MOST_GENRES = 0.35;
/** Some channels show one programme all day. */
const NAMED_CONSTANT_RELIEF = 0.7;

const OTHER_NAMES = [
  FIELD_NAMES.episode,
  FIELD_NAMES.category,
  FIELD_NAMES.description,
  FIELD_NAMES.channel,
  FIELD_NAMES.aside,
];

/** "channel-programme-title" ends in what it is; "episode-title" and "channel-name" are no titles. */
const CALLED_TITLE =
  /(?<!(?:sub|unter|episode|episoden|\bep|channel|station|genre|category|sous|sotto|original|secondary) ?)(?:title|tit|name|\bseries$|titel|titre|titulo|titolo|tytul|naslov|nazev|nazwa|\bnome|nombre|naam|\bttl)\b/;

const isCalledOther = perPage(
  (naming) => OTHER_NAMES.some((names) => names.test(naming)) && !CALLED_TITLE.test(naming),
);

function leadsAheadOfWords(piece: Piece, { mark, texts }: Row): boolean {
  return (
    piece.position < mark.first.position &&
    texts.some((text) => text.position >= mark.last.position && natureOf(text) === 'words')
  );
}

/** Whether a text ends like a sentence, or has as many small words as one. */
function isSentence({ text }: Piece): boolean {
  if (text.length <= SHORTEST_SENTENCE) return false;
  return (
    /\p{Ll}{2}[.。]$|。/u.test(text) || (text.match(/ \p{Ll}/gu)?.length ?? 0) >= SMALL_WORDS_IN_SENTENCE
  );
}

export function proseShare(column: Column): number {
  const length = median(column.sampled.map(([, { text }]) => text.length));
  const byLength = (length - LONGEST_USUAL_TITLE) / (SHORTEST_PROSE - LONGEST_USUAL_TITLE);
  return Math.min(1, Math.max(0, byLength) + SENTENCE_WEIGHT * shareOf(column, isSentence));
}

/** Whether the texts are a few that take strict turns, as "Start" and "End" do. */
function takesTurns({ cells }: Column): boolean {
  const texts = [...cells.values().take(MOST_LABELS_SEEN)].map(({ text }) => text);
  return LABEL_TURNS.some(
    (turn) =>
      texts.length >= 3 * turn && share(texts.slice(turn), (text, at) => text === texts[at]) > CONSTANT_SHARE,
  );
}

/** A news channel's programmes take turns too, but labels keep close to their times. */
function isBesideTime({ element, line }: Piece, { mark }: Row): boolean {
  return line === mark.first.line || element.tag === 'dt' || element.tag === 'th';
}

/** From 0, while no text fills half of the column, to 1 when one fills it all. */
function sameness(column: Column): number {
  if (column.sampled.length < LEAST_TO_SEE_LABEL)
    return Number(column.sampled.length > 2 && variety(column) === 0);
  const usual = commonest(column.sampled.map(([, { text }]) => text));
  return Math.max(0, 2 * shareOf(column, ({ text }) => text === usual) - 1);
}

/** Whether no words come before it in its row, apart from labels and those that are called something else. */
function comesFirst(piece: Piece, row: Row, labels: Set<Piece>): boolean {
  const isRival = (text: Piece): boolean =>
    natureOf(text) === 'words' && !labels.has(text) && !isCalledOther(text.element, namingAround(text, row));
  return isWordy(piece) && row.texts.find((text) => text === piece || isRival(text)) === piece;
}

export function signsOf(column: Column): Record<keyof typeof WEIGHTS, number> {
  const calledOther = Math.max(
    ...OTHER_NAMES.map(
      (names) => isCalled(column, names) * (names === FIELD_NAMES.description ? DESCRIPTION_WEIGHT : 1),
    ),
  );
  const isHeaded = FIELD_NAMES.title.test(column.header) || FIELD_NAMES.programme.test(column.header);

  // "News" may come round every hour, so each text counts once.
  const distinct = new Map(column.sampled.map(([, piece]) => [piece.text, piece]));
  const isGenre = share([...distinct.values()], (piece) => natureOf(piece) === 'genre') > MOST_GENRES;
  const calledTitle = isCalled(column, CALLED_TITLE);
  return {
    words: shareOf(column, isWordy),
    variety: Math.sqrt(Math.min(1, variety(column) / FULL_VARIETY)),
    heading: shareOf(column, isInside(/^h[1-6]$/)),
    lesserHeading: shareOf(column, isLesserHeading),
    bold: shareOf(column, isInside(/^(?:b|strong)$/)),
    styledLarge: shareOf(column, isStyled(LARGE_STYLE)),
    styledSmall: shareOf(column, isStyled(SMALL_STYLE)),
    link: shareOf(column, isInside(/^a$/)),
    calledTitle,
    calledProgramme: isCalled(column, FIELD_NAMES.programme) * (1 - calledOther),
    headedTitle: Number(isHeaded),
    firstWords: shareOf(
      column,
      (piece, row) => comesFirst(piece, row, column.labels) && !(isGenre && natureOf(piece) === 'genre'),
    ),
    beforeTime: shareOf(column, (piece, row) => piece.position < row.mark.first.position),
    repeatedInAttribute: shareOf(column, isRepeatedInAttribute),
    constant:
      Math.max(takesTurns(column) ? shareOf(column, isBesideTime) : 0, sameness(column)) *
      (1 - NAMED_CONSTANT_RELIEF * calledTitle),
    genre: Number(isGenre),
    terse: Number(
      !isGenre &&
        variety(column) < MOST_GENRE_VARIETY &&
        distinct.size > 1 &&
        distinct.keys().every((text) => ONE_WORD.test(text)),
    ),
    image: shareOfNature(column, 'image'),
    prose: proseShare(column),
    channelLike: column.isAmongChannels ? shareOf(column, leadsAheadOfWords) : 0,
    opensWithTime: shareOf(
      column,
      ({ text }, { mark }) => mark.form === 'plain' && text.startsWith(mark.first.text),
    ),
    bracketed: shareOf(column, ({ text }) => /^[([][^)\]]*[)\]]$/.test(text)),
    lowerCase: shareOf(column, ({ text }) => /^\p{Ll}.*\p{Lu}/u.test(text)),
    hidden: shareOf(column, ({ element }, { mark }) => isHidden(element) && !isHidden(mark.element)),
    unshown: shareOf(column, (piece) => piece.attribute),
    calledOther: calledOther * (1 - calledTitle),
    control: shareOf(
      column,
      (piece, row) =>
        row.texts.length > 1 && isInside(/^(?:button|label|small)$/)(piece, row) && !opensRow(piece, row),
    ),
    opensRow: shareOf(column, opensRow),
  };
}
