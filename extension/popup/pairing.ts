import { clientOf, unwrap } from '../client.ts';
import { button, element, heading, labelled, muted, note, show } from './elements.ts';

const THIS_MACHINE = ['127.0.0.1', 'localhost', '[::1]'];

function browserName(): string {
  const { userAgent } = navigator;
  const name =
    /Firefox|Edg|OPR/.exec(userAgent)?.[0].replace('Edg', 'Edge').replace('OPR', 'Opera') ?? 'Chrome';
  const system = /Android|Windows|Mac|Linux/.exec(userAgent)?.[0];
  return system ? `${name} on ${system}` : name;
}

/** A code is Tidemark's address, with the secret as its fragment. */
function parseCode(text: string): URL | undefined {
  const url = URL.parse(text.trim());
  return url?.protocol.startsWith('http') && url.pathname.endsWith('/extension/') && url.hash
    ? url
    : undefined;
}

async function pair({ origin, pathname, hash }: URL): Promise<void> {
  const address = origin + pathname;
  const json = { code: hash.slice(1), name: browserName() };
  const { token } = await unwrap(clientOf({ address, token: '' }).pair.$post({ json }));
  await chrome.storage.local.set({ pairing: { address, token } });
  await chrome.runtime.sendMessage('paired');
  location.reload();
}

/** The code is taken only here, where no web page can type, click or look. */
export function showPairing(reason?: string): void {
  const field = element('input', { className: 'input', spellcheck: false, autocomplete: 'off' });
  const warning = element('div', { hidden: true });
  field.oninput = () => {
    const code = parseCode(field.value);
    warning.hidden = !code || THIS_MACHINE.includes(code.hostname);
    const text =
      'Your pages will be sent there. Go on only if it is your own Tidemark, and you got the code from it.';
    warning.replaceChildren(note('warning', `This code is for ${code?.host}`, text));
  };
  const submit = button('Pair', 'primary', async () => {
    const code = parseCode(field.value);
    if (!code) throw new Error('That is not a pairing code. Copy the whole of it from Tidemark.');
    await pair(code);
  });
  show(
    heading('Pair with Tidemark'),
    reason && note('warning', undefined, reason),
    muted('In Tidemark, open Settings and press “Pair a browser”, or run “tidemark extension pair”.'),
    element(
      'form',
      { className: 'stack', onsubmit: (event) => event.preventDefault() },
      labelled('Pairing code', field),
      warning,
      submit,
    ),
  );
  field.focus();
}
