import { isUtf8 } from 'node:buffer';
import { encodingOf, isGarbled } from '../../markup/decode.ts';
import { hasOffers, type Offer } from '../kinds.ts';
import type { Reading } from '../reading.ts';
import type { Content } from './content.ts';
import { isWorkbook } from './workbook.ts';

const GARBLED =
  'The text is not in the encoding that the page or its source names. Give the right encoding, such as windows-1252.';
const GUESSED =
  'The page names no encoding, which may be the cause. Give the right one, such as windows-1251.';
const LOST_WORD = /\uFFFD{3}/;
/** An amount beside a lost character, which was its currency sign. A year after a lost © is none. */
const LOST_SIGN =
  /\uFFFD ?\d[\d,.]{0,12}[.,]\d\d\b|\d[.,]\d\d ?\uFFFD|^\uFFFD(?! ?20\d\d$) ?[\d.,]+$|^[\d., ]+\uFFFD+\.?$/;

function isGuessed({ page, format }: Content): boolean {
  if (isUtf8(page.body) || format === 'binary' || isWorkbook(page.body)) return false;
  return encodingOf(page.body, { contentType: page.contentType, xml: format !== 'html' }, '') === '';
}

/**
 * Refuses a reading that a wrong encoding has spoiled, and says that this is the cause. A source that is
 * already `tracked` goes on with garbled names, for as long as its amounts are whole.
 */
export function unlessGarbled(content: Content, reading: Reading, stage: 'new' | 'tracked'): Reading {
  if (reading.needsScripts) return reading;
  if (reading.reason && isGuessed(content)) return { ...reading, reason: `${reading.reason} ${GUESSED}` };
  if (isUtf8(content.page.body) || !isGarbled(content.text)) return reading;
  const { kind, records } = reading;
  const currency = (records[0] as Offer | undefined)?.currency;
  const namesCurrency = currency && content.text.includes(currency);
  const isSpoiled =
    (records.length === 0 && LOST_WORD.test(content.text)) ||
    (stage === 'new' && JSON.stringify(records).includes('\uFFFD')) ||
    (hasOffers(kind) && !namesCurrency && content.tree.pieces.some(({ text }) => LOST_SIGN.test(text)));
  return isSpoiled
    ? { status: stage === 'new' ? 'empty' : 'broken', kind, records: [], reason: GARBLED }
    : reading;
}
