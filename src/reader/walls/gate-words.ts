import type { Phrases, Wording } from './wording.ts';

/** Cookie consent and age gates. */
export const CONSENT: Wording = {
  headlines: {
    en: 'before you (?:continue|go on|proceed|enter).{0,40}|(?:your )?(?:privacy|cookie|consent) (?:choices?|settings|preferences|consent|notice|options|matters|required)|your privacy.{0,25}|we (?:value|respect|care about) your privacy|consent|.{1,20} is part of the .{1,20} family of brands|age (?:verification|check|gate)',
    de: 'bevor (?:es weitergeht|sie fortfahren|sie zu .{1,30} weitergehen|du fortfährst)|(?:ihre |deine )?(?:datenschutz|cookie|privatsphäre).?(?:einstellungen|auswahl|hinweis)|(?:ihre|deine) privatsphäre.{0,25}|(?:ihre )?(?:einwilligung|zustimmung)|altersprüfung|.{1,20} ist teil der .{1,20} markenfamilie',
    fr: "avant (?:de continuer|d'accéder).{0,40}|(?:vos )?(?:choix|paramètres|préférences) (?:de|en matière de) (?:confidentialité|cookies)|.{0,20}votre vie privée.{0,20}|consentement",
    es: 'antes de (?:continuar|ir a .{1,30})|.{0,12}(?:tu|su) privacidad.{0,25}|(?:configuración|preferencias) de (?:cookies|privacidad)|consentimiento',
    pt: '.{0,14}sua privacidade.{0,25}|consentimento',
    it: 'prima di (?:continuare|proseguire).{0,40}|.{0,14}la tua privacy.{0,25}|consenso',
    nl: 'voordat (?:je|u) verdergaat.{0,40}|cookie.?(?:instellingen|voorkeuren|muur|wall)|privacy.?(?:instellingen|voorkeuren|gate)|toestemming',
    pl: 'zanim przejdziesz.{0,40}|.{0,14}twoją prywatność|ustawienia prywatności',
    nordic: 'innan du fortsätter.{0,40}|før du fortsætter.{0,40}',
    ru: 'прежде чем (?:продолжить|перейти).{0,40}',
  },
  sentences: {
    latin: 'cookie|ciasteczk|çerez|eväste|\\bkakor\\b|informasjonskapsl|\\bsütik',
    other: 'куки|クッキー|쿠키|ملفات تعريف الارتباط',
    tracking:
      '(?:we and|wir und|nous et|nosotros y|noi e|wij en) .{0,25}(?:partner|vendors|partenaires|socios)|process (?:your )?personal data|information on (?:your|this) device|personali[sz]ed ad|werbung und tracking|personalisierte (?:werbung|anzeigen)|publicités? personnalisée',
    age: '(?:are you|you are|you must be|i am) (?:at least |over |aged )?(?:18|21|of legal)|mindestens 18|plus de 18 ans|mayor de (?:edad|18)|maggiorenne',
  },
};

/** What the button of a consent wall says. */
export const AGREEING: Phrases = {
  en: 'accept|agree|allow|consent|continue|got it|^ok|^yes|^enter|i am ',
  de: 'akzeptier|zustimm|einverstanden|annehmen|erlauben|zulassen|weiter|^ja\\b',
  romance: 'acept|aceit|accett|accord|autoris|concord|acconsent|continu|^oui|^si\\b',
  other:
    'akkoord|toestaan|akcept|zgadzam|souhlas|přijm|godkänn|godta|hyväksy|kabul|elfogad|приня|соглас|同意|接受|동의|موافق|قبول',
};

/** What a consent wall offers to those who would rather pay. */
export const PAYING_INSTEAD: Phrases = {
  all: 'ad.free|without (?:ads|tracking)|werbefrei|ohne (?:werbung|tracking)|sans (?:publicité|cookies)|sin (?:publicidad|cookies)|senza (?:pubblicità|cookie)',
};

export const LOGIN: Wording = {
  headlines: {
    en: '(?:please |customer |member |account |user |trade )?(?:sign|log).?[io]n(?: required| page| or (?:register|sign up|create an account)| to .{1,30})?|(?:authentication|authori[sz]ation) required|(?:401 )?unauthori[sz]ed|members only|welcome back|session (?:expired|timed out)|password (?:protected|required)|enter (?:store using )?password|connect to (?:the )?(?:wi.?fi|internet)',
    de: '(?:bitte )?(?:anmelden|einloggen)|anmeldung(?: erforderlich)?|kunden.?login',
    fr: 'connexion(?: requise)?|se connecter|(?:connectez|identifiez)-vous|identification',
    es: 'inicia(?:r)? sesión|inicio de sesión|identifícate|acceso (?:de )?clientes',
    pt: 'entrar|iniciar sessão|(?:faça|fazer) (?:seu |o )?login|acesse sua conta',
    it: 'accedi|accesso(?: richiesto)?|area riservata',
    nl: 'inloggen|aanmelden',
    other:
      'logowanie|zaloguj się|přihlášení|logga in|log ind|logg inn|kirjaudu(?: sisään)?|giriş(?: yap)?|вход|войти|авторизация|登录|登入|ログイン|로그인|تسجيل الدخول',
  },
  sentences: {
    en: '(?:sign|log).?in (?:or register |first )?to (?:continue|proceed|(?:view|see|access) (?:this|the page|(?:our |the )?pric))|(?:must|need to|have to) (?:be (?:logged|signed) in|(?:sign|log) in) to (?:continue|view|see|access)|session has (?:expired|timed out)|(?:missing|invalid|expired) (?:\\w+ )?(?:api.?key|token|credentials)|only (?:available|visible) to (?:registered|signed.in|logged.in)',
    de: 'melden? (?:sie sich|dich) an, um (?:fortzufahren|diese|(?:die )?preise)|sitzung ist abgelaufen|nur für (?:angemeldete|registrierte) .{1,15} sichtbar',
    fr: '(?:connectez-vous|vous connecter|être connecté) pour (?:continuer|accéder|voir (?:cette|les prix|le prix))|session a expiré',
    es: 'inici(?:a|e|ar) sesión para (?:continuar|acceder|ver (?:esta|el precio|los precios))|sesión ha (?:caducado|expirado)|para continuar, (?:ingresa|inicia)',
    pt: 'login para (?:continuar|acessar|ver (?:esta|os? preço))|sessão expirou|para continuar, (?:acesse|faça login)',
    it: 'accedi per (?:continuare|(?:vedere|visualizzare) (?:questa|il? prezz))|sessione (?:è )?scaduta',
    nl: 'log in om (?:verder|door|deze|(?:de )?prijzen)|sessie is verlopen',
    other:
      'zaloguj się, aby (?:kontynuować|zobaczyć)|(?:войдите|авторизуйтесь), чтобы (?:продолжить|увидеть)|请先登录|請先登入|ログインが必要|로그인이 필요',
  },
};
