import type { WallType } from './types.ts';
import type { Phrases } from './wording.ts';

/** What each type of wall talks about. Ordinary pages use these words too, so each set is only one clue. */
export const TOPICS: [WallType, Phrases[]][] = [
  [
    'challenge',
    [
      {
        checking:
          'verif|captcha|puzzle|confirm|prüf|bestätig|controll?[eo]|comprob|weryfik|ověř|провер|подтверд|验证|驗證|認証|確認|인증|doğrula',
      },
      { task: '\\b(?:drag|slide|solve|tick|pick (?:all|every|the))\\b|lösen|ingedrukt|glisse|résou|resuelv' },
      {
        machines:
          '\\bbots?\\b|robot|automat|scrap|\\bhuma[ni]|\\bperson\\b|\\bmens(?:ch)?\\b|\\bumano|człowiek|робот|человек|机器|人間',
      },
      {
        guarding:
          'security|\\bsafe\\b|protect|firewall|\\bvpn|traffic|sicherheit|sécurit|segur|sicurezza|beveilig|bezpiecz|безопасн|安全|보안',
      },
      {
        refusing:
          'block|bloq|blocc|blok|denied|refus|flagged|stopped|gesperrt|restrict|restreint|restring|ogranicz|kısıt|огранич|eingeschränkt|\\bbanned|блок|拒|制限|차단',
      },
      {
        pace: '(?:too|little|bit) (?:fast|quick|many)|slow down|rate limit|zu (?:schnell|viele)|trop (?:vite|de)|demasiad|频繁',
      },
      {
        queueing:
          'queue|waiting room|in line|your turn|warteschlange|attente|attesa|in coda|\\b(?:la|en) cola|na fila|wachtrij|kolej[kc]|очеред|排队|順番|대기',
      },
    ],
  ],
  [
    'region',
    [
      {
        place:
          '(?:your|ihrem|ihrer|votre|tu|su|tuo|seu|sua|uw|jouw) (?:country|region|location|land|pays|país|paese|região|regio)|where you are',
      },
      { law: 'legal reasons|gdpr|rechtlichen gründen|raisons légales|licen[cs]ing' },
    ],
  ],
  [
    'login',
    [
      {
        signing:
          'sign.?in|log.?in|anmeld|einlogg|connect|sesión|acced|inlog|zalog|přihl|logga in|giriş|войти|войдите|登录|ログイン|로그인',
      },
      {
        accounts:
          'account|members|trade|customers|registered|password|kont[oa]|kunden|compte|cuenta|client|会員|会员|회원',
      },
      { reserved: '\\bonly|requir|\\bmust|are for|\\bnur |réserv|solo |alleen|tylko|gerekli|только' },
    ],
  ],
  [
    'maintenance',
    [
      {
        working:
          'maint|manten|manuten|wartung|onderhoud|upgrad|updating|improving|umbau|bauen um|mejorando|amélior|stocktak|ведутся работы|konserw|údržb|обслуживан|维护|メンテ|점검',
      },
      {
        closed:
          'offline|outage|downtime|(?:shop|store|site) is (?:closed|down)|reopen|geschlossen|fermé|cerrad|chius|gesloten',
      },
    ],
  ],
  [
    'fault',
    [
      {
        failing:
          'error|erreur|fehler|\\bfout|błąd|ошибк|did not work|went wrong|failed|trouble|problem|störung|エラー|错误|오류',
      },
      { machinery: 'server|serveur|servidor|сервер|database|\\b50[0234]\\b' },
    ],
  ],
];

/** Counts only in a title or main heading, since every cookie banner says the same. */
export const ASKS_CONSENT: Phrases = {
  privacy:
    'cookies|privacy|consent|your data|datenschutz|ihre daten|confidentialité|vos données|privacidad|tus datos|prywatno',
};

/** How any notice speaks, whatever it is about. Each set is one more clue beside a topic. */
export const MANNERS: Phrases[] = [
  {
    sorry:
      'sorry|apolog|patience|inconvenien|entschuldig|geduld|verständnis|désolé|excus|disculp|desculp|paciencia|scus|przepraszamy|извин|抱歉|申し訳|ご迷惑|죄송',
  },
  {
    later:
      'again (?:later|soon|shortly|in )|back (?:soon|shortly|at|by|in|online|tomorrow)|check back|reload|refresh|\\bwait |(?:until|opens at) \\d|few minutes|daha sonra|later (?:opnieuw|nog)|senare|później|später|in kürze|plus tard|bientôt|más tarde|unos minutos|più tardi|mais tarde|позже|稍后|しばらく|잠시',
  },
  {
    reference:
      '(?:\\bid\\b|reference|incident|request|ray|support|trace|event|case|referenz|vorgang).{0,14}[:# ] ?[\\w.#-]{0,12}\\d|\\bip\\b',
  },
];

/** A heading that speaks to the visitor, as no product's name does. */
export const ADDRESSING: Phrases = {
  en: "^(?:before|we|you|are you|help us|please|your browser|let's|that|this)\\b|\\b(?:we|you) (?:are|use|can|could|need|have)\\b|[?？]$",
  other:
    '^(?:wir|bitte|sind sie|nous|vous|votre|ihr|veuillez|merci|estamos|por favor|siamo|stiamo|sei|wij|prosimy|мы|вы|пожалуйста) |(?:ください|습니다|입니다|주세요|yapın)',
};

/** A page that has no results, programmes or product is the page, and no wall. */
export const HAS_NOTHING: Phrases = {
  en: '\\bno \\w+s\\b|\\bnothing|no longer|no (?:data|schedule|information)|find any|discontinued',
  other:
    '\\bkeine|nicht mehr|\\baucun|\\bningún|no hay|\\bnessun|\\bnenhum|\\bgeen|\\bbrak|\\binga|ничего|нет |没有|ありません|없습니다',
};
