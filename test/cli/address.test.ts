import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { networkAddress } from '../../src/listen.ts';
import { BIN, commandLine, stop } from '../support/command-line.ts';

test.each(['SIGTERM', 'SIGKILL'] as const)(
  'commands print the address of serve while it runs, and not after %s',
  async (signal) => {
    const { data, json } = commandLine();
    const server = spawn(process.execPath, [BIN, 'serve', '--port', '0', '--json', '--data', data]);
    onTestFinished(() => stop(server));
    const { url } = JSON.parse(String((await once(server.stdout, 'data'))[0]));
    expect(await json('address')).toEqual({ url });
    const feed = (await json('guide', 'feed')).url;
    expect(new URL(feed).origin).toBe(new URL(url).origin);
    expect(await (await fetch(feed)).text()).toContain('<tv');
    expect((await json('address', '--port', '9000')).url).toContain(':9000/');

    server.kill(signal);
    await once(server, 'exit');
    expect((await json('address')).url).toContain(':7433/');
  },
);

test.runIf(networkAddress(9000, '0.0.0.0'))(
  'the feed of a server on every interface has an address that other devices reach',
  async () => {
    const { url } = await commandLine().json('guide', 'feed', '--host', '0.0.0.0', '--port', '9000');
    expect(url).toContain(`${networkAddress(9000, '0.0.0.0')}feed/`);
  },
);
