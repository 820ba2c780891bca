import { Lexicon } from './lexicon.ts';

/** What walls talk about. Ordinary pages use these words too, so each concept is only one clue. */
export const WALL_TOPICS = new Lexicon({
  checking: {
    latin:
      'verif*, *captcha, puzzle, confirm*, prüf*, überprüf*, *prüfung, bestätig*, control*, comprob*, weryfik*, ověř*, doğrula*',
    other: 'провер*, подтверд*, 验证, 驗證, 認証, 確認, 인증',
  },
  task: {
    latin:
      'drag, slide, solve, tick, pick all, pick every, pick the, lösen, ingedrukt, glisse*, résou*, resuelv*',
  },
  machines: {
    latin: 'bot, bots, robot*, automat*, scrap*, human*, humain*, person, mens, mensch, umano, człowiek*',
    other: 'робот*, человек*, 机器, 人間',
  },
  guarding: {
    latin:
      'security, safe, protect*, firewall, vpn*, traffic, sicherheit*, sécurit*, segur*, sicurezza, beveilig*, bezpiecz*',
    other: 'безопасн*, 安全, 보안',
  },
  refusing: {
    latin: `block*, bloq*, blocc*, blok*, geblok*, zablok*, denied, refus*, flagged, stopped, gesperrt, restrict*,
      restreint*, restring*, ogranicz*, kısıt*, eingeschränkt, banned`,
    other: 'огранич*, блок*, заблок*, 拒, 制限, 차단',
  },
  pace: {
    latin: `too fast, too quick*, too many, little fast, bit fast, bit quick, slow down, rate limit*, zu schnell,
      zu viele, trop vite, trop de, demasiad*`,
    other: '频繁',
  },
  queueing: {
    latin: `queue*, waiting room, in line, your turn, warteschlange, attente, attesa, in coda, la cola, en cola,
      na fila, wachtrij, kolejk*, kolejc*`,
    other: 'очеред*, 排队, 順番, 대기',
  },
  place: {
    latin: `your country, your region, your location, where you are, ihrem land, ihrer region, votre pays,
      votre région, tu país, su país, tu región, su región, tuo paese, seu país, sua região, uw land, uw regio,
      jouw land, jouw regio`,
  },
  law: { latin: 'legal reasons, gdpr, rechtlichen gründen, raisons légales, licensing, licencing' },
  signing: {
    latin: `sign in, signin, log in, login, anmeld*, einlogg*, connect*, sesión, acced*, inlog*, zalog*, přihl*,
      logga in, giriş*`,
    other: 'войти, войдите, 登录, ログイン, 로그인',
  },
  accounts: {
    latin:
      'account*, members*, trade, customers, registered, password*, konto*, konta, kunden*, compte*, cuenta*, client*',
    other: '会員, 会员, 회원',
  },
  reserved: {
    latin: 'only, requir*, must, are for, nur, réserv*, solo, alleen, tylko, gerekli',
    other: 'только',
  },
  working: {
    latin: `maint*, manten*, manuten*, wartung*, onderhoud*, upgrad*, updating, improving, umbau*, umgebaut, bauen um, mejorando,
      amélior*, stocktak*, konserw*, údržb*`,
    other: 'ведутся работы, обслуживан*, 维护, メンテ, 점검',
  },
  closed: {
    latin: `offline, outage*, downtime, shop is closed, store is closed, *site is closed, shop is down, store is down,
      *site is down, reopen*, geschlossen, fermé*, cerrad*, chius*, gesloten`,
  },
  failing: {
    latin:
      'error*, erreur*, fehler*, *fehler, fout*, błąd, did not work, went wrong, failed, trouble*, problem*, störung*',
    other: 'ошибк*, エラー, 错误, 오류',
  },
  machinery: { latin: 'server*, serveur*, servidor*, database*', other: 'сервер*' },
});

/** How any notice speaks, whatever it is about. Each concept is one more clue beside a topic. */
export const NOTICE_MANNERS = new Lexicon({
  sorry: {
    latin: `sorry, apolog*, patience, inconvenien*, entschuldig*, geduld, verständnis, désolé*, excus*, disculp*,
      desculp*, paciencia, scus*, przepraszamy`,
    other: 'извин*, 抱歉, 申し訳, ご迷惑, 죄송',
  },
  later: {
    en: `again later, again soon, again shortly, again in, back soon, back shortly, back at, back by, back in,
      back online, back tomorrow, check back, reload*, refresh*, wait, until #, opens at #, few minutes`,
    latin: `daha sonra, later opnieuw, later nog, senare, później, später, in kürze, plus tard, bientôt, más tarde,
      unos minutos, più tardi, mais tarde`,
    other: 'позже, 稍后, しばらく, 잠시',
  },
  reference: {
    latin:
      'id #, reference, incident, request id, ray id, support id, trace id, event id, case #, referenz*, vorgang*, ip',
  },
});

/** Other words by which a wall, or a page that is none, is known. */
export const WALL_SIGNS = new Lexicon({
  /** In a title or main heading only, since every cookie banner says the same. */
  privacy: {
    latin: `cookies, privacy, consent*, your data, datenschutz*, ihre daten, confidentialité, vos données, privacidad*,
      tus datos, prywatno*`,
  },
  /** What a consent wall offers to those who would rather pay. */
  payingInstead: {
    latin: `ad free, without ads, without tracking, werbefrei*, ohne werbung, ohne tracking, sans publicité,
      sin publicidad, senza pubblicità, sans cookies, sin cookies, senza cookie`,
  },
  /** A page that has no results, programmes or product is the page, and no wall. */
  nothing: {
    en: 'no *s, nothing, no longer, no data, no schedule, no information, find any, discontinued',
    latin: 'keine*, nicht mehr, aucun*, ningún*, no hay, nessun*, nenhum*, geen, brak*, inga',
    other: 'ничего, нет, 没有, ありません, 없습니다',
  },
  /** The fee of a subscription is no product's price. */
  periodic: {
    latin: `month*, / mo, / yr, / an, year*, week*, woche*, semaine*, semana*, settimana, annual*, monat*, jahr*, mtl,
      mois, mes, mensu*, mese, maand*, miesi*, månad*, abo, abonn*, subscri*`,
    other: 'месяц*, 月',
  },
  /** Beside these a number measures nothing. */
  reference: {
    en: 'error, code, status, http, ref*, id, ip, ticket, incident, queue, line, position, wait, retry, tel, phone',
  },
  duration: {
    latin: '^ s $, ^ sec*, ^ sek*, ^ seg*, ^ min*, ^ h $, ^ hr*, ^ hour*, ^ stunde*, ^ heure*, ^ hora*',
  },
});

/** How a wall opens, and what its button says. */
export const WALL_OPENINGS = new Lexicon({
  /** A heading that speaks to the visitor, as no product's name does. */
  addressing: {
    en: `^ before, ^ we, ^ you, ^ are you, ^ help us, ^ please, ^ your browser, ^ let's, ^ that, ^ this, we are, we use,
      we can, we could, we need, we have, you are, you can, you need, you have`,
    latin: `^ wir, ^ bitte, ^ sind sie, ^ nous, ^ vous, ^ votre, ^ ihr, ^ ihre, ^ deine, ^ veuillez, ^ merci, ^ estamos, ^ por favor,
      ^ siamo, ^ stiamo, ^ sei, ^ wij, ^ prosimy, yapın`,
    other: '^ мы, ^ вы, ^ пожалуйста, ください, 습니다, 입니다, 주세요',
  },
  welcome: { en: '^ welcome to', de: '^ willkommen bei', fr: '^ bienvenue sur, ^ bienvenue chez' },
  agreeing: {
    en: 'accept*, agree*, allow*, consent*, continu*, got it, ^ ok*, ^ yes, ^ enter, i am',
    latin: `akzeptier*, zustimm*, einverstanden, annehmen, erlauben, zulassen, weiter*, ^ ja, acept*, aceit*, accett*,
      accord*, autoris*, concord*, acconsent*, ^ oui, ^ si, akkoord, toestaan, akcept*, zaakcept*, zgadzam, souhlas*,
      přijm*, godkänn*, godta*, hyväksy*, kabul, elfogad*`,
    other: 'приня*, соглас*, 同意, 接受, 동의, موافق, قبول',
  },
});

/** The keys of an API's error reply, each written as one word, and its values. */
export const REPLY_WORDS = new Lexicon({
  error: { en: 'error, errors, err, fault, exception, errormessage, errormsg, errorcode, errordescription' },
  success: { en: 'success, ok, succeeded, issuccess' },
  status: { en: 'status, statuscode, code, httpstatus, result, responsecode' },
  message: {
    en: `message, msg, errormessage, errormsg, statusmessage, statusmsg, detail, title, reason, description,
      errordescription, error, faultstring`,
  },
  captcha: { en: 'captcha*, *captcha, recaptcha*, hcaptcha*' },
  /** What else such a reply holds. Any other member may be data. */
  envelope: {
    en: `*id, time*, *time, date*, *date, *path, *url, *uri, *type, *name, trace*, *trace, stack*, *version, instance,
      method, retry*, meta*, *details, *script, *src`,
  },
  payload: { en: 'data, items, results' },
  failed: { en: 'error, fail, failed, failure, ko, nok, denied, forbidden, unauthorized, unauthorised' },
  noError: { en: 'false, null, none, ok, success, no error*' },
});
