const MENU = `<nav>${Array.from({ length: 40 }, (_, n) => `<a href="/c/${n}">Department ${n}</a>`).join('')}</nav>`;
const NOINDEX = '<meta name="robots" content="noindex">';
const PASSWORD =
  '<form><label>Email <input></label><label>Password <input type="password"></label><button>Sign in</button></form>';
const BANNER = `<div class="notice"><h2>We value your privacy</h2><p>We and our 40 partners use cookies to measure visits
  and to show personalised ads. You can change your mind at any time in the cookie settings.</p><button>Accept all</button></div>`;

const page = (title, body, head = '') => `<!doctype html><title>${title}</title>${head}<body>${body}`;
const inShop = (title, body) =>
  page(
    title,
    `${MENU}<p>Free delivery on orders over £50.00, every day of the week</p><main>${body}</main><footer>© Harbour</footer>`,
  );

/** Model-written, by what the reason should mention. */
export const WALLS = {
  'bot check': [
    page(
      'Just a moment...',
      '<h1>harbour.example</h1><p>Verifying you are human. This may take a few seconds.</p>',
    ),
    page(
      'Harbour',
      '<h4>Type the characters you see in this image</h4><form action="/check"><img src="/i.jpg"><input></form>',
    ),
    page(
      'Access Denied',
      "<h1>Access Denied</h1>You don't have permission to access this address.<p>Reference #18.4f1a",
    ),
    page(
      'Kettle | Harbour',
      '<h1>Quick check before you shop</h1><p>Tick the box and we will send you on.</p><div class="h-captcha" data-sitekey="k"></div>',
      NOINDEX,
    ),
    page(
      'Harbour',
      '<h1>Not so fast</h1><p>Our firewall stopped this visit. If you use a VPN, turn it off.</p><p>Incident 7741-a2</p>',
    ),
    page(
      'Harbour',
      '<h1>Nearly there</h1><p>Lots of people are shopping. You will go in when it is your turn.</p><p>People ahead of you in the queue: 1204</p>',
      '<meta http-equiv="refresh" content="20">',
    ),
    page('harbour.example', '<script src="https://guard.example/challenge.js"></script>'),
    page('', '<iframe src="/guard/captcha?id=1"></iframe>'),
    page('Vérification', '<h1>Un petit contrôle</h1><p>Merci de confirmer que vous n’êtes pas un robot.</p>'),
    page(
      'Ой!',
      '<h1>Подтвердите, что запросы отправляли вы, а не робот</h1><p>Пройдите проверку.</p>',
      NOINDEX,
    ),
    page('安全验证', '<p>请拖动下方滑块完成验证</p>'),
    page('Harbour', '<h1>アクセスが集中しています</h1><p>時間をおいてお試しください。</p>'),
    page(
      'Harbour',
      '<h1>Help us keep the shop safe</h1><p>Drag the piece into the gap.</p><p>Case 88213.50</p>',
    ),
    'Too many requests, slow down.',
  ],
  notice: [page('Harbour', '<h1>We are taking a short break</h1><p>Sorry about that.</p>')],
  country: [inShop('Harbour', '<h1>Sorry</h1><p>This store is not available in your country.</p>')],
  consent: [
    page('Harbour', BANNER),
    page(
      'Kettle | Harbour',
      '<div><h1>Ein Wort vorab</h1><p>Wir verwenden Cookies.</p><p>Ohne Werbung:</p><p>2,99 €</p><p>pro Monat</p><button>Zustimmen</button></div>',
    ),
    page(
      'Avant de continuer',
      `<div><h1>Avant de continuer</h1><p>Nous utilisons des cookies.</p>${'<p>Un partenaire mesure l’audience de ce site.</p>'.repeat(300)}<button>Tout accepter</button></div>`,
    ),
    page(
      'Harbour Wines',
      '<form><h1>Hello there</h1><p>Are you over 18?</p><button>Yes</button><button>No</button></form>',
    ),
  ],
  'sign in': [
    inShop(
      'Kettle | Harbour',
      `<h1>Prices are for account holders</h1>${PASSWORD}<p>Joining costs <b class="price">£25.00</b></p>`,
    ),
    inShop('Sign in | Harbour', `<h1>Sign in</h1>${PASSWORD}<p>Membership is £49.00 a year</p>`),
    page('Harbour Trade', `<h1>Trade customers only</h1>${PASSWORD}`),
    page('Iniciar sesión', '<h1>Hola</h1><p>Inicia sesión para ver los precios.</p>'),
    page('ログイン', '<form><input type="password"></form>'),
  ],
  maintenance: [
    page('Harbour', '<h1>Estamos mejorando la tienda</h1><p>Vuelve en unos minutos.</p>'),
    inShop(
      'Harbour',
      '<h1>We’ll be right back</h1><p>From 02:00 to 04:00 we are closed. Use code SORRY for £10.00 off later.</p>',
    ),
    page(
      'Harbour',
      '<h1>Closed for stocktaking</h1><p>Thanks for your patience, and check back tomorrow.</p>',
    ),
    page('Wartungsarbeiten', '<h1>Wir bauen um</h1><p>Wir sind bald wieder für Sie da.</p>'),
    page('Sklep', '<h1>Przerwa techniczna</h1>'),
    page('Loja', '<p>Estamos em manutenção.</p>'),
  ],
  error: [
    '<html><head><title>502 Bad Gateway</title></head><body><center><h1>502 Bad Gateway</h1></center><hr><center>server/1.24</center>',
    inShop('Harbour', '<h1>Oops! Something went wrong.</h1><p>Error 500</p>'),
    page('Negozio', '<h2>Si è verificato un errore</h2>'),
    '<br><b>Fatal error</b>: Uncaught exception in /srv/shop/index.php on line 12',
    '{"error": {"code": 429, "message": "Quota exceeded"}}',
    '{"success": false, "data": null, "msg": "bad token"}',
    '{"errors": [{"message": "Unknown query"}], "data": null}',
    '{"message": "Forbidden"}',
    '{"type": "about:blank", "title": "Gone away", "status": 503}',
    '<?xml version="1.0"?><Error><Code>AccessDenied</Code><Message>No entry</Message></Error>',
  ],
};

const KETTLE = '<h1>Kettle</h1><p class="price">£20.00</p><button>Add to basket</button>';

/** What a real page may have beside its subject. */
export const TRIMMINGS = {
  'a cookie banner': BANNER,
  'a cookie banner with the first heading': BANNER.replaceAll('h2', 'h1'),
  'a login box': `<div><h3>Sign in</h3>${PASSWORD}</div>`,
  'a captcha script': '<script src="https://guard.example/recaptcha/api.js"></script>',
  'a captcha in a form':
    '<form><p>Ask us, and confirm that you are human.</p><div class="g-recaptcha"></div></form>',
  'a notice': '<div role="alert">The shop will be closed for maintenance on Sunday.</div>',
  'a hidden error': '<p hidden>Something went wrong</p>',
};

export const kettlePage = (trimming, body = KETTLE) => page('Kettle | Harbour', trimming + body);

export const NAMED_LIKE_WALLS = [
  'Access Denied',
  'Just a Moment',
  'Maintenance',
  'Are You a Robot?',
  'Cookie cutter',
  'Automatic security camera',
].map((name) => page(`${name} | Harbour`, KETTLE.replace('Kettle', name)));

export const GONE = inShop(
  'Page not found | Harbour',
  '<h1>We can’t find that page</h1><p>Teapot</p><p>£12.00</p>',
);
