/** The words that guides use, in the main languages. All are matched against folded text. */

const whole = (words: string): RegExp => new RegExp(`^(?:${words})$`, 'u');
const word = (words: string): RegExp => new RegExp(`(?<!\\p{L})(?:${words})(?!\\p{L})`, 'u');

const NOW =
  'on (?:air|now)|now(?: on| playing| showing| on air)?|jetzt|en ce moment|maintenant|ahora|agora|no ar|in onda|nu|teraz|сейчас';

/** What a page calls the programme that is on, or a list that opens with it. */
export const ON_AIR = whole(
  `(?:what's )?(?:${NOW})(?: (?:(?:and|&) (?:next|later)|(?:on|im|en|op) tv))?:?|from now(?: on)?`,
);

export const BADGE = whole(
  String.raw`[(\[]?(?:new|live|hd|uhd|sd|4k|cc|ad|ut|sub|repeat|rpt|rerun|premiere|finale?|new (?:series|episode|season)` +
    `|${NOW}|(?:up )?next|tipp?|neu|wh|wdh|(?:en )?direct[oe]?|inedit|rediff(?:usion)?` +
    '|(?:en|ao) vivo|estreno|(?:in )?diretta|replica|prima tv|nieuw|herhaling|uzivo|na zywo' +
    '|premiera|canlı|yeni|tekrar|elo|suora|uusinta|direkte?|reprise?|прямой эфир|премьера|повтор|مباشر|생방송|재방송?|본방송?|자막' +
    String.raw`|[生再新字二終]|直播|重播|wib|[ecmp][sd]?t|gmt|utc|ces?t|uhr|hrs?|hs|[ap]\.?m\.?|[a-z]|(?:tv-?)?(?:pg|ma|g|y7?)(?:-?\d+)?|\+\d\d?|\d\d?\+)[)\]!]?`,
);

export const EPISODE = new RegExp(
  String.raw`^\(?(?:[st]\.? ?\d+[ ,:/-]*(?:ep?|x)\.? ?\d+|\d{1,2}x\d{1,3}\b|(?:season|series|saison|staffel|temporada|stagione|seizoen|sezon|сезон` +
    String.raw`|episodes?|ep|eps|folge|episodio|capitulo|cap|puntata|afl|aflevering|odc|odcinek|avsnitt|jakso|серия)[.:]? ?\d+|\d+\.? ?(?:bolum|resz|серия|회|화|集)|第\d+[話话集回])`,
  'u',
);

const GUIDE_WORDS =
  "tv[- ]?(?:guide|gids|listings?|schedule|program\\p{L}*|ohjelmat|spored|musor\\p{L}*|tabla)|(?:program(?:me)? )?(?:guide|schedules?)|listings?|epg|what's on|line-?up|timetable|(?:fernseh|sende)?program(?:me?s?|mi|a|acion|acao|mazione|mation|ma)?(?: t[eé]l[eé]| tv)?" +
  '|guid[ae] tv|guia(?: de)?(?: tv)?|grille|grade|parrilla|palinsesto|gids|sendeplan|tabla|ohjelmat|(?:tv)?musor\\p{L}*|r?a?spored|ramowka|yayın akısı|yayin.akisi|jadwal' +
  '|(?:теле)?программа(?: передач)?|програма|προγραμμα|جدول|לוח שידורים';
const GUIDE_SIGNS = '番組表|节目表|節目表|节目单|편성표|ผังรายการ';

/** What a guide calls itself. */
export const GUIDE = new RegExp(`${word(GUIDE_WORDS).source}|${GUIDE_SIGNS}`, 'u');
export const BROADCASTING =
  /tv(?!a\b)|televi|\btele\b|fernseh|\bradio|broadcast|channel|\b[ck]anal|chaine|\bsender\b|\bepg|on air|телев|канал|テレビ|放送|电视|電視|방송|قناة/u;

export const PART_OF_DAY = word(
  '^[ap]m$|morning|afternoon|evening|(?:over|to)?night|daytime|prime ?time|late|early|now|next|later|today|morgens?|(?:vor|nach)?mittags?|\\p{L}*abends?|nachts?|heute|jetzt' +
    "|matin(?:ee)?|midi|soir(?:ee)?|nuit|aujourd'hui|manana|tarde|noche|hoy|madrugada|manha|noite|hoje|mattina|pomeriggio|(?:sta)?sera|notte|oggi|ochtend|middag|(?:van)?avond|утро|день|вечер|ночь|сегодня" +
    '|sabah|ogle|aksam|gece|rano|(?:do|od|po)pol[eu]dn[ei]e?|wieczor|vecer|noc|jutro|reggel|delelott|delutan|este|ejszaka|aamu|ilta|formiddag|eftermiddag|kvall|aften|kveld' +
    '|dimineata|seara|noaptea|pagi|siang|malam|πρωι|μεσημερι|απογευμα|βραδυ|午前|午後|深夜|上午|下午|晚上|오전|오후|저녁',
);

export const TIMES = word(
  'times?|timezone|zone|zeit(?:en|zone)?|uhrzeit(?:en)?|heures?|horaires?|horas?|horarios?|orari?o?|ora|tijd(?:en)?|время|starts?|beginn?|saat|godzina|czas|tid|aika|時間|時刻|时间|시간',
);

export const UPDATED =
  /updat|modified|publish|posted|aktualis|\bstand\b|mis a jour|actualiz|aggiorn|©|copyright/u;

/** What class names and column headers call each field. */
export const FIELD_NAMES = {
  title: word(
    'title|tit|ttl|name|titel|titre|titulo|titolo|nombre|nome|naam|nazev|nazwa|tytul|naslov|cim|название|番組名?|제목',
  ),
  programme: word('program\\p{L}*|show|series|film|movie|sendung|emission|event|передача|프로그램|节目|節目'),
  episode: word(
    'episod\\p{L}*|ep|sub ?(?:title|head\\p{L}*|line)|secondary|subtitulo|sottotitolo|untertitel|sous titre|folge|season|capitulo|серия',
  ),
  category: word(
    'genres?|categor\\p{L}*|kategor\\p{L}*|cat|type|format|genero|genere|tipo|gatunek|жанр|ジャンル|장르',
  ),
  description: word(
    'desc\\p{L}*|s[iy]nops\\p{L}*|summary|plot|about|details?|teaser|excerpt|intro|blurb|resume|beschreibung|inhalt|omschrijving|opis|описание|内容',
  ),
  channel: word(
    'channel|chan|station|network|sender|chaine|[ck]anal[ei]?|zender|senial|kanava|csatorna|канал|チャンネル|채널|频道',
  ),
  aside: word(
    'kicker|tagline|strap(?:line)?|topline|overline|eyebrow|dachzeile|badge|chip|pill|tag|flag|rating|age|cast|actors?|director|presenter|host|dj|author|original|year|country|duration|length|dauer|duree|btn|button|more|sr only',
  ),
};

export const STOP_LABEL = whole(
  "(?:ends?(?: time| at)?|stop|fi[nm]e?|ende|einde|slut|koniec|konec|hasta|ate|jusqu'a|конец|окончание|終了|종료) ?:?",
);

export const STOP_NAME = /(?<![a-z])end|stop|finish|until/i;

/** Rows that may have a time, and yet are no programmes. */
export const ADVERT = whole(
  "(?:page |listings )?(?:last )?updated|no (?:further|more) listings|\\(?cont(?:inue[ds]|'?d)?\\.?\\)?|advert(?:isement)?s?|sponsored(?: link| content)?|anzeige|werbung|publicite|publicidade?|pubblicita|advertentie|reklama?|реклама|広告",
);

export const OPENING_HOURS =
  /^(?:closed|open(?:s|ing)?(?: hours| times| daily)?|weekdays|weekends?|(?:bank |public )?holidays?|daily|geschlossen|geoffnet|offnungszeiten|feiertage?|ferme|ouvert|cerrado|abierto|festivos|chiuso|gesloten):?$/;

export const POST_NAME = word('comments?|reply|replies|reviews?|tweets?|kommentar|commentaire|comentario');
export const POST_WORDS = word('says|said|wrote|posted|published|updated|ago');

export const NO_PROGRAMMES = new RegExp(
  [
    '\\bno (?:\\w+ ){0,2}(?:programm?e?s?|listings?|schedules?|shows|results|data|information)\\b',
    '(?:schedule|listings?|guide) (?:\\w+ ){0,4}(?:not (?:yet )?|un)(?:available|published)',
    'keine? (?:\\w+ )?(?:sendungen|programm|daten|ergebnisse)|aucun(?:e)? (?:programme|emission|resultat)|pas de programme',
    'no hay (?:program|datos|informacion)|sin program|sem program|nenhum (?:programa|resultado)|nessun (?:programma|risultato)',
    'geen (?:programma|uitzending|resultaten)|brak (?:programu|danych)|нет (?:данных|программы)|番組(?:情報)?[はが]ありません|暂无',
  ].join('|'),
);

/** Whether a folded text is one of the words, and nothing else. */
export function isOnly(words: RegExp, text: string): boolean {
  return words.exec(text)?.[0] === text;
}
