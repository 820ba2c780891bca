import { spawn } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { commandLine } from '../support/command-line.ts';
import { consentDialog, LOADERS, MODELS, putLongList } from '../support/long-lists.ts';
import { listPage } from '../support/pages.ts';
import { startSite } from '../support/world.ts';
import { ELECTRON, eventually, inStore, makeDue } from './app.ts';

// Playwright would attach itself to the hidden window, so the app runs on its own here.
test.each(['button', 'scroll'] as const)(
  'a hidden window declines consent, and reads a list to its end by %s',
  async (way) => {
    const [{ data, run }, site, other] = [commandLine(), await startSite(), await startSite()];
    await run('add', site.put('/list', listPage(MODELS.slice(0, 6))), '--language', 'de-AT');
    let language;
    const frame = other.put('/dialog', ({ headers }) => {
      language = headers.get('accept-language');
      return new Response(consentDialog('Accept all', 'Reject all'), {
        headers: { 'content-type': 'text/html' },
      });
    });
    putLongList(site, `${LOADERS[way]}<iframe src="${frame}"></iframe>`);
    makeDue(data, 1);
    // The app needs no other browser, except as root.
    const noChromium = process.getuid?.() === 0 ? {} : { TIDEMARK_CHROMIUM: 'none' };
    const app = spawn(ELECTRON, ['.', '--hidden'], {
      env: { ...process.env, TIDEMARK_DATA: data, ...noChromium },
      stdio: 'ignore',
    });
    onTestFinished(() => void app.kill('SIGKILL'));
    await eventually(() => inStore(data, ({ checks }) => checks.lastGood(1))).toMatchObject({
      recordCount: MODELS.length,
      complete: true,
    });
    expect(other.requests).toEqual(['/dialog', '/pressed?Reject%20all']);
    expect(language).toBe('de-AT,de;q=0.9');
  },
);
