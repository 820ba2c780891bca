import { expect, test } from 'vitest';
import { mayReach, networkOf, networkOfHost } from '../../src/fetch/address-policy.ts';
import { parseAddress } from '../../src/fetch/address.ts';

test.each([
  [' https://shop.example/a?b=1 ', 'https://shop.example/a?b=1'],
  ['shop.example/item', 'https://shop.example/item'],
  ['HTTP://Shop.Example', 'http://shop.example/'],
  ['shop.example:8443/item', 'https://shop.example:8443/item'],
  ['localhost:8080/x', 'http://localhost:8080/x'],
  ['127.0.0.1:8080', 'http://127.0.0.1:8080/'],
  ['bücher.example', 'https://xn--bcher-kva.example/'],
])('reads %j as an address', (typed, href) => {
  expect(parseAddress(typed).href).toBe(href);
});

test.each([
  ['', /not a web address/],
  ['cheap hard drives', /not a web address/],
  ['drives', /not a web address/],
  ['https://', /not a web address/],
  ['https://shop,example/', /not a web address/],
  ['htp://shop.example', /only http and https/],
  ['file:///notes.txt', /only http and https/],
  ['javascript:alert(1)', /only http and https/],
])('refuses %j', (typed, message) => {
  expect(() => parseAddress(typed)).toThrow(message);
});

test.each([
  ['127.8.0.1', 'loopback'],
  ['::1', 'loopback'],
  ['::ffff:127.0.0.1', 'loopback'],
  ['10.1.2.3', 'local'],
  ['169.254.1.1', 'local'],
  ['100.64.0.1', 'local'],
  ['0.0.0.0', 'local'],
  ['fd00::1', 'local'],
  ['::ffff:192.168.0.1', 'local'],
  ['93.184.215.14', 'public'],
  ['2606:4700::1', 'public'],
])('%s is %s', (address, network) => {
  expect(networkOf(address)).toBe(network);
});

test('only a public page is kept from local addresses', () => {
  expect(mayReach('local', 'public')).toBe(false);
  expect(mayReach('loopback', 'public')).toBe(false);
  expect(mayReach('public', 'public')).toBe(true);
  expect(mayReach('loopback', undefined)).toBe(true);
  expect(mayReach('local', 'local')).toBe(true);
});

test('a name with any public address is public', async () => {
  const resolve = async () => ['10.0.0.1', '93.184.215.14'].map((address) => ({ address, family: 4 }));
  expect(await networkOfHost('shop.example', resolve)).toBe('public');
});
