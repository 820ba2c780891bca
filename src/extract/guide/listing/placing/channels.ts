import { findDate } from '../../../../values/date.ts';
import type { Day } from '../../../../values/day.ts';
import { parentElement } from '../../../structure/ancestors.ts';
import { enclosingFurniture } from '../../../structure/furniture.ts';
import { namingOf } from '../../../structure/naming.ts';
import { fold } from '../../../../text/tidy.ts';
import { bestOf, share } from '../../../../reader/statistics.ts';
import { isWordy, natureOf } from '../page/nature.ts';
import type { Piece } from '../page/pieces.ts';
import { namePath, tagPath } from '../page/ways.ts';
import { FIELD_NAMES, PART_OF_DAY } from '../page/wording.ts';
import type { Row } from '../rows/rows.ts';
import { channelName, mayNameChannel } from './channel-name.ts';
import { isHeading, type Labels } from './labels.ts';

/** The rows at which a channel is named. */
export type ChannelStarts = Map<Row, string>;

const MOST_LABELS = 60;
const MOSTLY = 0.8;
const CHANNEL_LIKE = /\p{L} ?\d{1,2}$|TV\b|\b(?:One|Two|Three|Channel|Network|Plus|HD)\b/u;
/** What speaks for a label being a channel's name. */
const WORTH = { alt: 0.5, text: 0.3, file: 0, heading: 0.4, calledChannel: 0.3, number: -0.2 };

const keyOf = ({ element, kind }: Piece): string =>
  `${kind} ${tagPath(element).replace(/\d+(?=\/|$)/g, '')} ${namePath(element)}`;

function isChannelLabel({ element }: Piece): boolean {
  const parent = parentElement(element);
  return FIELD_NAMES.channel.test(`${namingOf(element)} ${parent ? namingOf(parent) : ''}`);
}

function rankOf(names: Piece[]): number {
  const distinct = new Set(names.map(({ text }) => text)).size;
  const worth = (piece: Piece): number =>
    WORTH[piece.kind] +
    WORTH.heading * Number(isHeading(piece.element)) +
    WORTH.calledChannel * Number(isChannelLabel(piece)) +
    WORTH.number * Number(natureOf(piece) === 'number');
  return distinct / names.length + names.reduce((sum, piece) => sum + worth(piece), 0) / names.length;
}

/** Of the pieces of one heading the first is the name; of several headings, the last is the one in force. */
function trails(piece: Piece, name: Piece | undefined): boolean {
  return piece.kind === 'text' && name?.position === piece.position - 1 && natureOf(name) !== 'number';
}

/** Takes dates and words such as "guide" off the names, unless that would make two the same. */
function tidyNames(labels: Map<Row, Piece>, asked: Day | undefined): ChannelStarts {
  const written = new Map([...labels].map(([row, { text }]) => [row, text]));
  const tidied = new Map([...written].map(([row, text]) => [row, channelName(text, asked) ?? text]));
  const differByDate = written.values().some((text) => findDate(text, asked));
  return differByDate || new Set(tidied.values()).size === new Set(written.values()).size ? tidied : written;
}

/** For each way that labels are marked up, the rows that such a label stands before. */
function labelSeries(labels: Labels, asked: Day | undefined): Map<Row, Piece>[] {
  const series = new Map<string, Map<Row, Piece>>();
  const isDate = ({ text, kind }: Piece): boolean => kind === 'text' && findDate(text, asked)?.leftover === 0;
  for (const [row, pieces] of labels) {
    const near = pieces.slice(-MOST_LABELS);
    for (const [at, piece] of near.entries()) {
      if (!mayNameChannel(piece) || isDate(piece)) continue;
      // A logo may stand beside a sponsor's or an arrow, marked up alike.
      const isLastImage = piece.kind !== 'text' && near[at + 1]?.kind !== piece.kind;
      const key = row.headers?.includes(piece)
        ? `header ${piece.kind} ${isWordy(piece)}`
        : `${keyOf(piece)} ${isLastImage}`;
      const found = series.get(key) ?? new Map<Row, Piece>();
      if (!trails(piece, found.get(row))) found.set(row, piece);
      series.set(key, found);
    }
  }
  return [...series.values()];
}

const isTab = ({ element }: Piece): boolean => element.closest('a[href^="#"], [role=tab]') != null;

/** Names that stand in a strip of their own, one for each list, as beside a grid. */
function namesInStrip(labels: Labels, openers: Row[]): Map<Row, Piece> | undefined {
  const above = (labels.get(openers[0]!) ?? []).filter(mayNameChannel);
  const strips = [...Map.groupBy(above, keyOf).values()].filter(
    (names) =>
      names.length === openers.length && new Set(names.map(({ text }) => text)).size === names.length,
  );
  const standsRightAbove = (names: Piece[]): boolean =>
    names.length > 2 &&
    names.at(-1) === above.at(-1) &&
    names.every((name) => isWordy(name) && !name.element.closest('nav, li') && !findDate(name.text, 0));
  const isNames = (names: Piece[]): boolean =>
    standsRightAbove(names) ||
    names.every(
      (name) =>
        isChannelLabel(name) || (name.kind === 'alt' && !enclosingFurniture(name.element)) || isTab(name),
    );
  const names = bestOf(strips.filter(isNames), rankOf);
  return names && new Map(openers.map((row, at) => [row, names[at]!]));
}

/**
 * The channels that headings or logos name. `openers` are the rows at which the clock starts
 * again on the same day, with the first row: each needs a name.
 */
export function channelsInLabels(labels: Labels, openers: Row[], asked: Day | undefined): ChannelStarts {
  const labelled = openers.filter((row) => labels.has(row));
  const fits = (series: Map<Row, Piece>): boolean => {
    const names = [...series.values()];
    if (new Set(names.map(({ text }) => text)).size < 2 || !series.has(openers[0]!)) return false;
    if (share(names, ({ text }) => PART_OF_DAY.test(fold(text))) >= 0.5) return false;
    if (openers.length > 1) return share(labelled, (row) => series.has(row)) >= MOSTLY;
    if (names.every(({ element }) => isHeading(element)))
      return names.some(({ text }) => CHANNEL_LIKE.test(text));
    return names.every((name) => name.kind !== 'file' && (name.kind === 'alt' || isChannelLabel(name)));
  };
  const precisionOf = (series: Map<Row, Piece>): number => Math.min(1, openers.length / series.size);
  const meritOf = (series: Map<Row, Piece>): number => rankOf([...series.values()]) + precisionOf(series);
  const aboveLists = bestOf(labelSeries(labels, asked).filter(fits), meritOf);
  const best = aboveLists ?? (openers.length > 1 ? namesInStrip(labels, openers) : undefined);
  return tidyNames(best ?? new Map(), asked);
}
