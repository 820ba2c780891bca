import { expect, test } from 'vitest';
import { addressesIn } from '../../renderer/sources/add/addresses.ts';
import { requestFrom, requestText } from '../../renderer/sources/request-text.ts';

test.each([
  [
    'one to a line, each once',
    'https://a.example/1\r\n\r\n b.example/2 \nhttps://a.example/1',
    ['https://a.example/1', 'b.example/2'],
  ],
  [
    'in a sentence',
    'See https://a.example/1, and https://b.example/2.',
    ['https://a.example/1', 'https://b.example/2'],
  ],
  ['with its own last full stop', 'https://a.example/Acme_Inc.', ['https://a.example/Acme_Inc.']],
  ['with a slip, whole', 'shop kettle', ['shop kettle']],
])('addresses are found %s', (_, text, addresses) => {
  expect(addressesIn(text)).toEqual(addresses);
});

test('request settings survive being typed', () => {
  const request = {
    headers: { Referer: 'https://a.example/' },
    body: 'q=1',
    login: { user: 'ann', password: 'a:b' },
  };
  expect(requestFrom(requestText(request))).toEqual(request);
  expect(requestFrom(requestText())).toEqual({});
  expect(() => requestFrom({ ...requestText(), headers: 'A: 1\nno colon' })).toThrow('Header 2 must be');
});
