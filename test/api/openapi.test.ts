import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { api } from '../../src/api/api.ts';
import { openWorld } from '../support/world.ts';

test('the description is valid OpenAPI, with every route and its input', async () => {
  const text = await (await fetch(`${await (await openWorld()).serve()}api/openapi.json`)).text();
  expect(await new Validator().validate(JSON.parse(text))).toEqual({ valid: true });
  expect(text).not.toContain(process.cwd());
  const { paths } = JSON.parse(text);
  expect(paths['/sources'].post.requestBody.content['application/json'].schema).toMatchObject({
    required: ['url'],
    properties: { everySeconds: { minimum: 60 } },
  });
  expect(paths['/sources/{id}/row-history'].get.parameters).toMatchObject([
    { name: 'id', in: 'path' },
    { name: 'key', in: 'query', required: true },
  ]);
  const ids = Object.values(paths).flatMap((methods) =>
    Object.values(methods).map((each) => each.operationId),
  );
  const routes = api.routes.filter(({ method }) => method !== 'ALL').map(({ method, path }) => method + path);
  expect(new Set(ids).size).toBe(new Set(routes).size);
});

test('what the API answers on the sample data fits its description', async () => {
  const home = `${await (await openWorld({ sample: true })).serve()}api`;
  const { paths } = await (await fetch(`${home}/openapi.json`)).json();
  const ajv = new Ajv2020({ strict: false });
  const misfits = [];
  let answered = 0;
  for (const [path, { get }] of Object.entries(paths)) {
    const schema = get?.responses[200].content['application/json']?.schema;
    const response = schema && (await fetch(home + path.replaceAll(/\{\w+\}/g, '1')));
    if (!response?.ok) continue;
    answered++;
    if (!ajv.validate(schema, await response.json())) misfits.push(`${path}: ${ajv.errorsText()}`);
  }
  expect(misfits).toEqual([]);
  expect(answered).toBeGreaterThan(30);
  expect(
    ajv.validate(paths['/sources'].get.responses[200].content['application/json'].schema, [{ id: 1 }]),
  ).toBe(false);
});
