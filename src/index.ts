import './node-version.ts';

export { read } from './reader/read.ts';
export { type ErrorCode, TidemarkError } from './error.ts';
export type { FieldHint, Hints } from './reader/hints/hints.ts';
export { learn } from './reader/learn.ts';
export { type Findings, type Place, type RunnerUp, UNSURE } from './reader/outcome.ts';
export type { GivenPage } from './reader/page/given-page.ts';
export type { Page } from './reader/page/page.ts';
export type { Reading, ReadingOf, ReadingStatus, Recipe } from './reader/reading.ts';
export { type Kind, KINDS, type Offer, type Row, type Variant } from './reader/kinds.ts';
export * from './markup/index.ts';
export * from './table/index.ts';
export { type MoneyContext, moneyContext } from './values/currency.ts';
export { findMoney, type Money, parseMoney } from './values/money.ts';
export type { Programme } from './values/programme.ts';
export type { Availability } from './values/stock.ts';
