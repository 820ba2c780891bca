// Writes dist/openapi.json. Requests are described by the schemas that routes hold them to, and responses by
// their types, so that neither can differ from the code.
import { writeFileSync } from 'node:fs';
import type { ExtractSchema, RouterRoute } from 'hono/types';
import { type Definition, generateSchema, programFromConfig } from 'typescript-json-schema';
import { z } from 'zod';
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from 'zod-openapi';
import packageJson from '../package.json' with { type: 'json' };
import { type Api, api } from '../src/api/api.ts';
import { declaredInputs } from '../src/api/request.ts';

type JsonOf<Endpoint> = Endpoint extends { outputFormat: 'json'; output: infer Output } ? Output : never;
type Routes = ExtractSchema<Api>;

/** By path and then `$get`, `$post`…, for the routes that answer with JSON. */
export type JsonResponses = {
  [Path in keyof Routes]: {
    [Method in keyof Routes[Path] as [JsonOf<Routes[Path][Method]>] extends [never] ? never : Method]: JsonOf<
      Routes[Path][Method]
    >;
  };
};

const THIS_FILE = 'scripts/build-openapi.ts';
const PATH_PARAMETER = /:(\w+)(?:\{[^/]*\})?/g;
const FILE = { 'application/octet-stream': {} };
const FAILURE = {
  description: 'Why it could not be done, in one sentence.',
  content: { 'application/json': { schema: z.object({ error: z.string() }).meta({ id: 'Error' }) } },
};

function responseSchemas(): Definition {
  const program = programFromConfig('tsconfig.json', [THIS_FILE]);
  const { definitions, ...schema } = generateSchema(
    program,
    'JsonResponses',
    { required: true, ignoreErrors: true },
    [THIS_FILE],
  )!;
  // Most types have no name to refer to. One that holds itself is described to that depth.
  const inlined = (part: unknown, within: string[]): unknown => {
    if (typeof part !== 'object' || part === null) return part;
    if (Array.isArray(part)) return part.map((item) => inlined(item, within));
    const { $ref, ...rest } = part as Definition;
    const own = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, inlined(value, within)]));
    if ($ref === undefined || within.includes($ref)) return own;
    const name = decodeURIComponent($ref.replace('#/definitions/', ''));
    return { ...(inlined(definitions![name], [...within, $ref]) as object), ...own };
  };
  return inlined(schema, []) as Definition;
}

/** A route table has an entry for each handler of a route. */
function operationOf(entries: RouterRoute[], responses: Definition): ZodOpenApiOperationObject {
  const { method, path } = entries[0]!;
  const inputs = entries.flatMap(({ handler }) => declaredInputs.get(handler) ?? []);
  const { json, query } = Object.fromEntries(inputs.map(({ target, schema }) => [target, schema]));
  const inPath = [...path.matchAll(PATH_PARAMETER)].map(([, name]) => [
    name,
    name === 'id' ? z.int() : z.string(),
  ]);
  const words = path.replace(PATH_PARAMETER, 'by/$1').match(/[a-z]+/gi) ?? [];
  const schema = (responses.properties![path] as Definition).properties?.[`$${method.toLowerCase()}`];
  // By convention, a route of this name takes a file as its body.
  const body = json ? { 'application/json': { schema: json } } : path.endsWith('/import') ? FILE : undefined;
  return {
    operationId: [method.toLowerCase(), ...words].join('_'),
    tags: words.slice(0, 1),
    requestParams: {
      path: z.object(Object.fromEntries(inPath)),
      query: (query ?? z.object()) as z.ZodObject,
    },
    requestBody: body && { required: true, content: body },
    responses: {
      200: schema
        ? { description: 'The result.', content: { 'application/json': { schema: schema as object } } }
        : { description: 'The file.', content: { '*/*': {} } },
      default: FAILURE,
    },
  };
}

const responses = responseSchemas();
const paths: ZodOpenApiPathsObject = {};
const endpoints = api.routes.filter(({ method }) => method !== 'ALL');
for (const entries of Map.groupBy(endpoints, ({ method, path }) => `${method} ${path}`).values()) {
  const { method, path } = entries[0]!;
  Object.assign((paths[path.replace(PATH_PARAMETER, '{$1}')] ??= {}), {
    [method.toLowerCase()]: operationOf(entries, responses),
  });
}
const { version, description } = packageJson;
// The server is beside this document, whose own address holds the token.
const document = createDocument({
  openapi: '3.1.0',
  info: { title: 'Tidemark', version, description },
  servers: [{ url: '.' }],
  paths,
});
writeFileSync('dist/openapi.json', JSON.stringify(document));
