export type { BlockSource, DataBlock } from './block.ts';
export { isDataKey } from './collections.ts';
export { dataBlocks } from './embedded.ts';
export { asList, isObject, type Json, type JsonObject, memberOf } from './json.ts';
export { jsonLdBlocks, schemaTypes } from './json-ld.ts';
export {
  childrenOf,
  formatPath,
  type JsonNode,
  type JsonPath,
  nodesAt,
  jsonPathOf,
  type PathPattern,
  valueAt,
} from './path.ts';
export { objectsIn, walk } from './walk.ts';
export { TEXT_KEY } from './xml.ts';
