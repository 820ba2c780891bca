import type { RouterRoute } from 'hono/types';
import { z } from 'zod';
import packageJson from '../../package.json' with { type: 'json' };
import { declaredInputs } from './request.ts';

type Schema = z.core.JSONSchema.JSONSchema;

const PATH_PARAMETER = /:(\w+)(?:\{[^/]*\})?/g;
/** By convention, a route of this name takes a file as its body. */
const UPLOAD = /\/import$/;
const FILE_BODY = { required: true, content: { 'application/octet-stream': {} } };
const RESPONSES = {
  200: { description: 'The result: JSON, or the file that was asked for.' },
  default: {
    description: 'Why it could not be done, in one sentence.',
    content: { 'application/json': { schema: { $ref: '#/components/schemas/Error' } } },
  },
};

function jsonSchemaOf(schema: z.ZodType): Schema {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return rest;
}

function parametersOf(path: string, query: Schema | undefined): object[] {
  const inPath = [...path.matchAll(PATH_PARAMETER)].map(([, name]) => {
    return { name, in: 'path', required: true, schema: { type: name === 'id' ? 'integer' : 'string' } };
  });
  const inQuery = Object.entries(query?.properties ?? {}).map(([name, schema]) => {
    return { name, in: 'query', required: query?.required?.includes(name) ?? false, schema };
  });
  return [...inPath, ...inQuery];
}

/** A route table has an entry for each handler of a route. */
function operationOf(entries: RouterRoute[]): object {
  const { method, path } = entries[0]!;
  const inputs = entries.flatMap(({ handler }) => declaredInputs.get(handler) ?? []);
  const schemas = new Map(inputs.map(({ target, schema }) => [target, jsonSchemaOf(schema)]));
  const json = schemas.get('json');
  const jsonBody = json && { required: true, content: { 'application/json': { schema: json } } };
  const pathWords = path.replace(PATH_PARAMETER, 'by/$1').match(/[a-z]+/gi) ?? [];
  return {
    operationId: [method.toLowerCase(), ...pathWords].join('_'),
    tags: pathWords.slice(0, 1),
    parameters: parametersOf(path, schemas.get('query')),
    requestBody: jsonBody ?? (UPLOAD.test(path) ? FILE_BODY : undefined),
    responses: RESPONSES,
  };
}

/** An OpenAPI 3.1 description of an app, made from the schemas that its routes hold requests to. */
export function describeApi({ routes }: { routes: RouterRoute[] }): object {
  const paths: Record<string, Record<string, object>> = {};
  const endpoints = routes.filter(({ method }) => method !== 'ALL');
  for (const entries of Map.groupBy(endpoints, ({ method, path }) => `${method} ${path}`).values()) {
    const { method, path } = entries[0]!;
    const operations = (paths[path.replace(PATH_PARAMETER, '{$1}')] ??= {});
    operations[method.toLowerCase()] = operationOf(entries);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Tidemark', version: packageJson.version, description: packageJson.description },
    // Beside this document, whose own address holds the token.
    servers: [{ url: '.' }],
    paths,
    components: { schemas: { Error: jsonSchemaOf(z.object({ error: z.string() })) } },
  };
}
