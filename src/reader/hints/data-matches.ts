import type { Content } from '../page/content.ts';
import {
  dataBlocks,
  type Json,
  jsonLdBlocks,
  type JsonNode,
  type JsonPath,
  pathOf,
  walk,
} from '../page/data/index.ts';
import { tidy } from '../../text/tidy.ts';
import { spansAt } from '../page/data/json-tokens.ts';
import { type HintMatch, MOST_MATCHES } from './match.ts';

export type Scalar = string | number | boolean;

export interface DataHit {
  value: Scalar;
  path: JsonPath;
}

export function isScalar(value: unknown): value is Scalar {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
}

/** Searches a JSON or XML page, or each piece of data embedded in an HTML page. */
export function searchData(content: Content, search: (root: Json) => DataHit[]): HintMatch[] {
  const blocks = [
    ...(content.format === 'html' ? jsonLdBlocks(content.document) : []),
    ...dataBlocks(content),
  ];
  return blocks.flatMap(({ value: root, element, start, end }) => {
    const hits = root === undefined ? [] : search(root).slice(0, MOST_MATCHES);
    const spans =
      content.format === 'json'
        ? spansAt(
            content.text,
            hits.map(({ path }) => path),
          )
        : [];
    return hits.map(({ value, path }, at) => ({
      text: tidy(String(value)),
      path,
      element,
      span: element ? { start, end } : spans[at],
    }));
  });
}

/** The plain values in a page's data that pass a test. */
export function scalarsWhere(content: Content, passes: (node: JsonNode<Scalar>) => boolean): HintMatch[] {
  return searchData(content, (root) => {
    const hits: DataHit[] = [];
    walk(root, (node) => {
      if (hits.length === MOST_MATCHES || !isScalar(node.value)) return;
      if (passes(node as JsonNode<Scalar>)) hits.push({ value: node.value, path: pathOf(node) });
    });
    return hits;
  });
}
