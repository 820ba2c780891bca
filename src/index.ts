import './older-node.cts';

export { read } from './drift/read.ts';
export { type ErrorCode, TidemarkError } from './error.ts';
export type { FieldHint, Hints } from './extract/hints.ts';
export { learn } from './extract/learn.ts';
export { type Findings, type Place, type RunnerUp, UNSURE } from './extract/outcome.ts';
export type { Page } from './extract/page.ts';
export type { Reading, ReadingOf, ReadingStatus, Recipe } from './extract/reading.ts';
export {
  type Availability,
  type Kind,
  KINDS,
  type Offer,
  type Programme,
  type Row,
} from './extract/records.ts';
export * from './markup/index.ts';
export * from './table/index.ts';
export { type MoneyContext, moneyContext } from './values/currency.ts';
export { findMoney, type Money, parseMoney } from './values/money.ts';
