import type { Phrases, Wording } from './wording.ts';

export const MAINTENANCE: Wording = {
  headlines: {
    en: '(?:site |website |scheduled |planned |under |system )?maintenance(?: mode| in progress| break| page)?|(?:be )?(?:right back|back (?:soon|shortly))|temporarily (?:closed|offline|unavailable)|under construction|(?:site|shop|store) (?:offline|closed)|opening soon',
    de: 'wartung(?:sarbeiten|smodus)?|(?:gleich|bald) wieder da',
    fr: '(?:site )?en (?:maintenance|travaux)|maintenance en cours',
    other:
      '(?:en )?mantenimiento|(?:em )?manutenção|(?:in )?manutenzione|onderhoud|údržba|underhåll|vedligeholdelse|vedlikehold|huoltokatko|karbantartás|メンテナンス|系统维护',
  },
  sentences: {
    en: "(?:down|closed|offline|unavailable) (?:for|due to) (?:\\w+ ){0,2}(?:maintenance|an? (?:upgrade|update))|(?:undergoing|performing|doing|carrying out|currently under|is under) (?:\\w+ ){0,2}maintenance|we(?:'ll| will| should) be (?:right back|back (?:soon|shortly|online|up|in a))|we(?:'re| are) (?:currently |busy )?(?:updating|upgrading|improving) (?:our|the) (?:site|website|store|shop|systems)",
    de: '(?:wegen|aufgrund von|führen .{0,25})\\s?wartungsarbeiten|wird (?:gerade|derzeit|zurzeit) gewartet|(?:gleich|bald|in kürze) wieder (?:für (?:sie|dich) )?(?:da|erreichbar|online|zurück)|im wartungsmodus',
    fr: '(?:est|sommes) (?:actuellement )?en (?:cours de )?maintenance|opération de maintenance|(?:serons|sera) (?:bientôt )?de retour|revenons (?:très )?(?:vite|bientôt)',
    es: '(?:estamos|está|sitio|tienda) en mantenimiento|(?:tareas|labores|trabajos) de mantenimiento|volve(?:re)?mos (?:pronto|enseguida|en breve)',
    pt: '(?:estamos|está|site|loja) em manutenção|volta(?:re)?mos (?:em breve|logo|já)',
    it: '(?:siamo|è|sito|negozio) in manutenzione|manutenzione in corso|torn(?:eremo|iamo) (?:presto|subito|online)',
    nl: '(?:wegens|vanwege|bezig met|is in) onderhoud|zijn zo (?:weer )?terug',
    pl: 'przerwa techniczna|prace (?:konserwacyjne|serwisowe|techniczne)|(?:zaraz|wkrótce) wracamy',
    other:
      'probíhá údržba|(?:snart|strax) tillbaka|bakım çalışması|bakımdayız|технические работы|технічні роботи|техническом обслуживании|维护中|正在维护|維護中|メンテナンス(?:中|を実施|を行)|점검 ?중|تحت الصيانة|dalam pemeliharaan',
  },
};

export const FAULT: Wording = {
  headlines: {
    en: '(?:(?:http|server|application|runtime|database|system|unexpected|internal|fatal) )?error(?: page| \\d{3,4})?|(?:error )?5[02]\\d(?: .{1,40}(?:error|failed|exceeded|reached))?|5[02]\\d error|welcome to nginx|it works|(?:400 )?bad request|oops|whoops|uh.oh|(?:service )?unavailable',
    other:
      '(?:server)?fehler(?: \\d{3})?|erreur(?: \\d{3})?|erro(?:re)?(?: \\d{3})?|fout|błąd|chyba|hata|ошибка(?: \\d{3})?|помилка|错误|錯誤|エラー|오류|خطأ',
  },
  sentences: {
    en: "something(?:'s| has)? (?:went|gone) wrong|internal server error|bad gateway|gateway time.?out|(?:service|site|website|page|server|store|shop) (?:is )?(?:temporarily |currently )?unavailable|an? (?:\\w+ )?(?:error|exception|problem) (?:has )?occurred|error establishing a database|(?:could not|couldn't|unable to|cannot|can't) (?:connect to (?:the )?(?:database|server)|(?:process|complete|handle) (?:your|this|the) request)|request could not be (?:satisfied|processed|completed)|(?:experiencing|having) (?:some )?technical (?:difficulties|problems|issues)|server (?:is (?:down|too busy|overloaded)|encountered an)|critical error on this|no healthy upstream|upstream connect error|connection timed out|^fatal error|traceback \\(most recent|there (?:has been|was) an (?:unexpected )?error|backend fetch failed|temporarily unable to service|account has been suspended",
    de: 'etwas (?:ist )?schief ?(?:ge(?:laufen|gangen))|fehler (?:ist )?aufgetreten|interner serverfehler|vorübergehend nicht erreichbar|technische (?:störung|probleme)',
    fr: "erreur (?:\\w+ )?(?:est survenue|s'est produite)|erreur interne|(?:site|service) (?:est )?(?:temporairement |momentanément )?indisponible|problème technique",
    es: 'algo (?:salió|ha salido|ha ido|fue) mal|(?:se ha producido|ha ocurrido|ocurrió) un error|error interno|servicio no (?:está )?disponible',
    pt: 'algo (?:deu errado|correu mal)|ocorreu um erro|erro interno|serviço (?:temporariamente )?indisponível',
    it: 'qualcosa è andato storto|si è verificato un errore|errore interno|servizio (?:temporaneamente )?non disponibile',
    nl: 'iets (?:mis|fout) ?gegaan|ging iets (?:mis|fout)|een fout opgetreden|tijdelijk niet bereikbaar',
    other:
      'coś poszło nie tak|wystąpił błąd|něco se pokazilo|något gick fel|noget gik galt|noe gikk galt|jokin meni (?:pieleen|vikaan)|bir hata oluştu|что-то пошло не так|произошла ошибка|(?:сайт|сервис) временно недоступен|服务器(?:内部)?错误|系统繁忙|出错了|エラーが発生|오류가 발생|حدث خطأ|terjadi kesalahan',
  },
};

/** A "not found" page, whatever status it was served with. */
export const MISSING: Wording = {
  headlines: {
    en: '(?:(?:error|fehler|erreur|errore?|ошибка) )?404(?: error| page)?|(?:404 |file |product |item )?not found',
    other:
      '(?:produkt |artikel )?nicht gefunden|(?:produit )?introuvable|(?:producto )?no encontrado|niet gevonden',
  },
  sentences: {
    en: "page (?:was )?not found|(?:could not|couldn't|cannot|can't|can not|unable to) find (?:that|this|the) page|page (?:you.{1,30} )?(?:does not|doesn't|no longer) exists?|page (?:you.{1,30} )?(?:could not|cannot|can't|couldn't) be found|url .{0,80}was not found",
    de: 'seite (?:wurde |konnte )?(?:leider )?nicht gefunden|seite existiert (?:leider )?nicht',
    fr: "page (?:est )?(?:introuvable|non trouvée)|page n'existe (?:pas|plus)",
    es: 'página no (?:encontrada|existe)',
    pt: 'página não (?:foi )?encontrada',
    it: 'pagina non trovata',
    other:
      'pagina niet gevonden|nie znaleziono strony|stránka nenalezena|sidan (?:hittades inte|kunde inte hittas)|sayfa bulunamadı|страница не найдена|页面不存在|找不到页面|找不到網頁|ページが見つかりません|페이지를 찾을 수 없',
  },
};

/** What the page of a domain's reseller says. */
export const PARKED: Phrases = {
  en: '(?:is|may be) for sale|buy this domain|domain (?:has expired|is parked)',
  other:
    'steht zum verkauf|domain kaufen|est à vendre|está (?:a la|en) venta|è in vendita|is te koop|домен продается',
};
