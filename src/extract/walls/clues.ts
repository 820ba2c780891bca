import type { Element } from '../../markup/index.ts';
import { countFigures, lengthOf, type Survey } from './survey.ts';
import type { WallType } from './types.ts';
import { mentions, type Phrases } from './wording.ts';

/** A page that is stripped to a message has no more text or links than this. */
const STRIPPED = { text: 1200, links: 12 };
const SIDE_BOX = 'form, dialog, [role=dialog], [role=alertdialog], [role=alert], header';

const WIDGETS: Partial<Record<WallType, string>> = {
  challenge: `:is(div, form, iframe, img, input):is([class*=captcha i], [id*=captcha i], [src*=captcha i], [name*=captcha i],
    [action*=captcha i], [class*=turnstile], [id*=challenge i], [src*=challenge i], [action*=challenge i], [data-sitekey])`,
  login: 'input[type=password]',
};

/** Words that walls use and that prove nothing alone. Each entry counts once. */
const LOOSE_WORDS: [WallType, Phrases[]][] = [
  [
    'challenge',
    [
      {
        checking:
          'verif|captcha|puzzle|prüf|controll?e|comprob|weryfik|ověř|провер|验证|驗證|認証|確認|인증|doğrula',
      },
      { machines: '\\bbots?\\b|robot|automat|\\bhuman|mensch|\\bvpn|firewall|traffic|робот|机器|自動' },
      { refusing: 'block|bloq|blocc|blok|denied|refus|gesperrt|restricted|\\bbanned|блок|拒|制限|차단' },
      {
        queueing:
          'queue|waiting room|in line|your turn|warteschlange|attente|wachtrij|kolej[kc]|очеред|排队|順番',
      },
      {
        reference:
          '(?:reference|incident|request|ray|support|trace|event|referenz|vorgang).{0,12}[:# ] ?[\\w.#-]{0,12}\\d|\\bip\\b',
      },
    ],
  ],
  [
    'login',
    [
      {
        signing:
          'sign.?in|log.?in|anmeld|einlogg|connect|sesión|acced|inlog|zalog|войти|登录|ログイン|로그인',
      },
      { reserved: 'only|requir|must|members|trade|\\bnur |réserv|solo |alleen|tylko|только|会員|会员' },
    ],
  ],
  [
    'maintenance',
    [
      {
        working:
          'maint|manten|manuten|wartung|onderhoud|upgrad|offline|outage|umbau|stocktak|konserw|údržb|обслуживан|维护|メンテ|점검',
      },
      {
        later:
          'again (?:later|soon|shortly|in )|back (?:soon|shortly|at|by|in|online)|check back|später|in kürze|plus tard|bientôt|más tarde|più tardi|mais tarde|później|позже|稍后|しばらく',
      },
      {
        sorry:
          'sorry|apolog|patience|inconvenien|entschuldig|geduld|verständnis|désolé|excus|disculp|desculp|scus|przepraszamy|извин|抱歉|申し訳|ご迷惑|죄송',
      },
    ],
  ],
];

/** Whether an element is in a form, dialog or notice that stands beside the page's subject. */
export function standsAside(element: Element, { subject }: Survey): boolean {
  if (!subject) return false;
  const box = element.closest(SIDE_BOX);
  return box !== undefined && !box.contains(subject.element);
}

/** The captcha or password field that a type of wall would have. */
export function widgetOf({ document }: Survey, type: WallType): Element | undefined {
  const selector = WIDGETS[type];
  return selector === undefined ? undefined : document.selectFirst(selector);
}

/** Whether the page keeps search engines out or reloads itself, as a stand-in for the real page does. */
export function isStandIn({ document }: Survey): boolean {
  return (
    document.selectFirst('meta[name=robots i][content*=noindex i], meta[http-equiv=refresh i]') !== undefined
  );
}

/** For a page stripped to a message that no phrase matched: the type of wall with the most clues, and how many. */
export function looseClues(survey: Survey): { type: WallType; count: number } | undefined {
  const { document, passages, title, isTitledBySubject } = survey;
  const isStripped = lengthOf(passages) <= STRIPPED.text && document.countTag('a') <= STRIPPED.links;
  if (!isStripped || countFigures(passages) > 0) return undefined;

  const standsIn = isStandIn(survey);
  // Beside a real subject, a form is a login box or a contact form.
  const counts = (element: Element): boolean =>
    !isTitledBySubject || standsIn || !standsAside(element, survey);
  const text = [
    title,
    ...passages.filter(({ element }) => counts(element)).map((passage) => passage.text),
  ].join(' ');
  const tallies = LOOSE_WORDS.map(([type, clues]) => {
    const widget = widgetOf(survey, type);
    const said = clues.filter((phrases) => mentions(text, phrases)).length;
    const hasWidget = widget !== undefined && counts(widget);
    const isPossible = type === 'login' ? hasWidget : said > 0 || hasWidget;
    return { type, count: isPossible ? said + Number(hasWidget) + Number(standsIn) : 0 };
  });
  return tallies.sort((one, other) => other.count - one.count)[0];
}
