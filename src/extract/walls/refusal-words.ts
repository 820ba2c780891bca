import type { Wording } from './wording.ts';

/** Bot checks, bans, rate limits and queues. */
export const CHALLENGE: Wording = {
  headlines: {
    en: "(?:just a|one|wait a) (?:moment|second|sec|minute)(?: please)?|please (?:wait|stand by|hold)|hold on|hang (?:on|tight)|one more step|attention required|(?:quick )?(?:security|browser|bot|robot|human) (?:check|checkpoint|verification|challenge|test)|(?:re|h)?captcha|verification(?: required| needed)?|verifying|client challenge|access (?:denied|blocked|restricted|forbidden)|(?:request )?(?:blocked|rejected)|(?:403 )?forbidden|403|429|slow down|rate limited|waiting room|queue|you(?: are|'re) (?:now )?in (?:line|the queue)|ddos.guard",
    de: 'einen (?:moment|augenblick)(?: bitte| geduld)?|bitte warten|nur einen moment|sicherheits(?:prüfung|überprüfung|abfrage|check)|zugriff (?:verweigert|gesperrt|blockiert)|warteraum',
    fr: "un instant|veuillez patienter|(?:vérification|contrôle)(?: de sécurité| requise| en cours)|accès (?:refusé|interdit|bloqué)|file d'attente",
    es: 'un momento|(?:verificación|comprobación|control) de seguridad|acceso (?:denegado|bloqueado|restringido)|sala de espera',
    pt: 'um momento|verificação de segurança|acesso (?:negado|bloqueado|restrito)',
    it: 'un attimo|(?:verifica|controllo) di sicurezza|accesso (?:negato|bloccato)',
    nl: 'even geduld|een (?:moment|ogenblik)(?: geduld)?|(?:beveiligings|veiligheids)controle|toegang geweigerd|geen toegang',
    pl: 'chwileczkę|proszę czekać|weryfikacja(?: bezpieczeństwa)?|odmowa dostępu|dostęp (?:zabroniony|zablokowany)',
    cs: 'okamžik|přístup (?:odepřen|zamítnut)',
    nordic:
      'ett ögonblick|et øjeblik|åtkomst nekad|adgang nægtet|ingen tilgang|säkerhetskontroll|pääsy estetty',
    tr: 'bir dakika(?: lütfen)?|erişim (?:engellendi|reddedildi)|güvenlik (?:kontrolü|doğrulaması)',
    ru: 'один момент|подождите|проверка (?:безопасности|браузера)|доступ (?:запрещён|ограничен|заборонено)',
    zh: '请稍候|請稍候|(?:安全|人机|访问)验证|(?:安全|人機)驗證|验证码|访问被拒绝|拒绝访问',
    ja: 'しばらくお待ちください|セキュリティ(?:チェック|確認)',
    ko: '잠시만 기다리십시오|보안 (?:확인|검사)',
  },
  sentences: {
    en: "(?:you are|you're|are you|you aren't|i'm|i am|visitor is|browser is) (?:really |not |indeed )?(?:an? )?(?:real )?(?:human|robot|bot|real person|real visitor|person)\\b|robot or human|(?:checking|verifying|verify) (?:that |if )?(?:your|the site|the security of your) (?:browser|connection)|(?:unusual|suspicious|automated|abnormal) (?:traffic|activity|requests|access|queries|behaviou?r)|(?:characters|letters|text|code) (?:you see|shown|in the (?:image|picture))|(?:complete|solve|pass) (?:the|this|a) (?:security check|captcha|challenge|puzzle)|press (?:and|&) hold|pardon our interruption|(?:you have|you've|request has|access has|address has|ip has) been (?:temporarily )?(?:blocked|banned|denied|rate.limited)|(?:request|url) was (?:blocked|rejected)|access to this (?:page|site|website|resource) (?:has been|is|was) (?:denied|blocked|restricted)|(?:don't|do not) have permission to (?:access|view)|too many requests|rate limit (?:exceeded|reached)|enable (?:javascript|js) and (?:cookies to continue|disable any ad)|request unsuccessful|estimated wait|your (?:place|position|number) in (?:the )?(?:line|queue)|(?:select|click) (?:all|each) (?:the )?(?:images?|squares?|pictures?) (?:with|that|containing)",
    de: 'kein (?:roboter|bot)\\b|(?:sie|du) ein mensch|(?:ungewöhnlich|verdächtig|automatisiert)e[nr]? (?:datenverkehr|aktivität|anfragen|zugriff)|browser wird (?:über|ge)prüft|prüfen (?:ihren|deinen) browser|zu viele anfragen|(?:anfrage|zugriff|adresse) wurde (?:vorübergehend )?(?:blockiert|gesperrt)|(?:angezeigten|abgebildeten) zeichen',
    fr: 'pas un robot|êtes(?:-vous)? (?:bien )?(?:un )?(?:être )?(?:humain|robot)|(?:trafic|activité) (?:inhabituel|suspect|automatis)|vérifi(?:cation de|ons) votre navigateur|trop de requêtes|avez été bloqué|saisissez les caractères',
    es: 'no (?:eres|es|soy) un (?:ro)?bot|(?:eres|es) (?:un )?(?:ser )?humano|eres una persona|(?:tráfico|actividad) (?:inusual|sospechos|automatizad)|(?:comprobando|verificando) (?:tu|su) navegador|demasiadas (?:solicitudes|peticiones)|(?:introduce|escribe) los caracteres',
    pt: 'não (?:é|sou) um robô|você é (?:um )?humano|(?:tráfego|atividade) (?:incomum|suspeit)|verificando (?:o )?seu navegador|muitas (?:solicitações|requisições)|digite os caracteres',
    it: 'non (?:sei|sono|essere) un robot|(?:sei|essere) (?:un )?(?:essere )?umano|(?:traffico|attività) (?:insolit|sospett|anomal)|(?:verifica|controllo) del (?:tuo )?browser|troppe richieste',
    nl: 'geen (?:ro)?bot\\b|een mens bent|(?:ongebruikelijke?|verdachte?) (?:verkeer|activiteit)|te veel (?:verzoeken|aanvragen)|controleren (?:je|uw) browser',
    pl: 'nie jeste[śm] (?:ro)?botem|jesteś człowiekiem|nietypowy ruch|zbyt wiele (?:żądań|zapytań)',
    cs: 'nej(?:ste|sem) robot|jste člověk',
    nordic:
      'inte (?:är )?en robot|ikke (?:er )?en robot|du är (?:en )?människa|du er et menneske|ole robotti',
    tr: 'robot (?:olmadığ|değilim)|insan olduğunuzu',
    ru: '(?:вы|я|ви) не (?:ро)?бот|вы человек|подозрительн.{2,3} (?:активност|трафик)|слишком много запросов|похожи на автоматические|проверяем ваш браузер',
    zh: '不是机器人|不是機器人|是否是真人|您是真人|异常流量|異常流量|(?:访问|请求)过于频繁|完成.{0,4}[验驗][证證]|拖动.{0,4}滑块',
    ja: 'ロボットでは(?:ない|ありません)|人間であること|アクセスが(?:拒否|制限|集中)|通常と異なるトラフィック',
    ko: '로봇이 아|사람인지 확인|비정상적인 (?:접근|트래픽)|접근이 (?:거부|차단|제한)',
    other:
      'لست (?:برنامج )?روبوت|أنك إنسان|bukan robot|nu (?:ești|sunteți) (?:un )?robot|nem (?:vagy )?robot|δεν είστε ρομπότ|không phải là (?:người máy|robot)',
  },
};

/** The site is not offered where the request came from. */
export const REGION: Wording = {
  headlines: {
    en: '451|unavailable for legal reasons|(?:region|country) (?:blocked|restricted|not supported)',
  },
  sentences: {
    en: "(?:site|website|store|shop|page|content|service|we)(?: is| are|'re)?(?: currently)?(?: not |n't | un)(?:currently |yet )?(?:available|accessible) (?:in|from) your (?:country|region|location|area)|unavailable in most european countries",
    de: '(?:seite|shop|inhalt|angebot) ist in (?:ihre|deine)[mr] (?:land|region) (?:leider )?nicht verfügbar',
    fr: "(?:site|page|contenu|service) n'est pas (?:disponible|accessible) (?:dans|depuis) votre (?:pays|région)",
    es: '(?:sitio|página|contenido|servicio) no está disponible en (?:tu|su) (?:país|región)',
    pt: '(?:site|página|conteúdo) não está disponível (?:no seu país|na sua região)',
    it: '(?:sito|pagina|contenuto) non è disponibile nel tuo paese',
    ru: 'недоступ(?:ен|на) в (?:вашей стране|вашем регионе)',
  },
};
