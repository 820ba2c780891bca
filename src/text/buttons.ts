import { fold } from './tidy.ts';

// What Tidemark's browser may press. A label must be one of these as a whole, so that "Reject and subscribe" is
// none. Case, accents, numbers and punctuation are ignored; `(a|b)` is either, and `(a|b)?` may be left out.

const LOAD_MORE = {
  en: `(load|show|view|see|display) (more|next) (products|items|results|listings|ads|offers|deals)?,
    more (products|items|results|listings|ads|offers|deals)`,
  de: `(mehr|weitere) (produkte|artikel|ergebnisse|angebote|anzeigen)? (laden|anzeigen|zeigen),
    (mehr|weitere) (produkte|artikel|ergebnisse|angebote)`,
  fr: `(voir|afficher|charger) (plus|davantage) (de produits|d articles|de résultats|d annonces)?,
    plus de (produits|résultats)`,
  es: '(cargar|ver|mostrar) más (productos|artículos|resultados)?, más (productos|resultados)',
  pt: '(carregar|ver|mostrar) mais (produtos|itens|resultados)?, mais (produtos|resultados)',
  it: '(carica|mostra|vedi) (altro|altri|di più) (prodotti|articoli|risultati)?',
  nl: 'meer (producten|artikelen|resultaten)? (laden|tonen|weergeven), (laad|toon|bekijk) meer (producten|resultaten)?',
  sv: '(visa|ladda) (fler|mer) (produkter|resultat)?',
  no: '(vis|last|last inn) (flere|mer) (produkter|resultater)?',
  da: '(vis|indlæs|hent) (flere|mere) (produkter|resultater)?',
  fi: '(näytä|lataa) lisää (tuotteita|tuloksia)?',
  pl: '(pokaż|załaduj|wczytaj|zobacz) więcej (produktów|wyników)?',
  cs: '(načíst|zobrazit) (další|dalších|více) (produkty|produktů)?',
  sk: '(načítať|zobraziť) (ďalšie|viac) (produkty|produktov)?',
  hu: '(több|további) (termék|termékek|találat)? betöltése, mutass többet, további termékek',
  ro: '(încarcă|afișează|vezi) mai (mult|multe) (produse)?',
  hr: '(učitaj|prikaži) (više|još)',
  et: '(näita|laadi) (rohkem|veel)',
  lv: '(rādīt|ielādēt) vairāk',
  lt: '(rodyti|įkelti) daugiau',
  is: '(sýna|sjá) (meira|fleiri)',
  tr: 'daha fazla (ürün)? (göster|yükle)',
  id: '(muat|tampilkan|lihat) lebih banyak',
  vi: '(xem|tải) thêm (sản phẩm)?',
  el: '(φόρτωση|εμφάνιση) περισσότερων, δείτε περισσότερα',
  ru: '(показать|загрузить) (еще|больше) (товары|товаров|товара)?',
  uk: '(показати|завантажити) (ще|більше) (товари|товарів)?',
  ar: '(عرض|تحميل) المزيد',
  he: '(טען|הצג) עוד',
  th: '(โหลด|ดู|แสดง) เพิ่มเติม',
  ja: '(もっと|さらに) (見る|表示|読み込む)',
  zh: '(加载|查看|显示|載入|顯示) 更多',
  ko: '(상품)? 더 보기',
};

const DECLINE = {
  en: `(reject|decline|deny|refuse) (all)? (optional|non essential|additional|unnecessary)? (cookies)?,
    (use|accept|allow)? only (strictly)? (necessary|essential|required) (cookies)?,
    (use|accept|allow)? (strictly)? (necessary|essential|required) (cookies)? only,
    continue without (accepting|agreeing), (i)? (do not|don t) (accept|agree|consent), (i)? (disagree|decline)`,
  de: `(alle|alles|optionale)? (cookies)? ablehnen, (weiter)? ohne (zustimmung|einwilligung) (fortfahren)?,
    nur (technisch)? (notwendige|erforderliche|essenzielle|essentielle) (cookies)? (akzeptieren|zulassen|erlauben|verwenden)?`,
  fr: '(tout|je)? (refuser|rejeter|refuse) (tout|les cookies|tous les cookies)?, continuer sans accepter',
  es: '(rechazar|denegar) (todo|todas)? (las)? (cookies)?, solo (las)? (cookies)? necesarias, continuar sin aceptar',
  pt: '(rejeitar|recusar) (tudo|todos)? (os)? (cookies)?, apenas (os)? (cookies)? necessários, continuar sem aceitar',
  it: 'rifiuta (tutto|tutti)? (i)? (cookie)?, solo (i)? (cookie)? necessari, continua senza accettare',
  nl: '(alles|alle)? (cookies)? (weigeren|afwijzen), weiger (alles)?, alleen (noodzakelijke|functionele) (cookies)?',
  sv: '(avvisa|neka|avböj) (alla)? (cookies|kakor)?, (endast|bara) nödvändiga (cookies|kakor)?',
  no: '(avvis|avslå) (alle)?, (kun|bare) nødvendige',
  da: 'afvis (alle)? (cookies)?, kun nødvendige (cookies)?',
  fi: '(hylkää|kiellä) (kaikki)?, vain välttämättömät (evästeet)?',
  pl: '(odrzuć|odrzucam) (wszystkie|wszystko)?, tylko niezbędne, nie zgadzam się',
  cs: 'odmítnout (vše|všechny)?, (pouze|jen) nezbytné, nesouhlasím',
  sk: 'odmietnuť (všetko|všetky)?, (iba|len) nevyhnutné',
  hu: '(összes|mindet)? (elutasítása|elutasítás|elutasítom), csak a szükségesek',
  ro: '(respinge|respingeți|refuz|refuză) (tot|toate)?',
  hr: 'odbij (sve)?, samo nužni',
  et: 'keeldu (kõigist)?, ainult vajalikud',
  lv: 'noraidīt (visu|visas)?',
  lt: 'atmesti (viską|visus)?',
  is: 'hafna (öllu|öllum)?',
  tr: '(tümünü)? reddet',
  id: 'tolak (semua)?',
  vi: 'từ chối (tất cả)?',
  el: 'απόρριψη (όλων)?',
  ru: 'отклонить (все)?, отказаться, только необходимые',
  uk: 'відхилити (все|всі|усі)?, (лише|тільки) необхідні',
  ar: 'رفض (الكل)?',
  he: 'דחה (הכל)?',
  th: 'ปฏิเสธ (ทั้งหมด)?',
  ja: '(すべて|全て)? 拒否 (する)?, 同意しない',
  zh: '(全部)? (拒绝|拒絕) (全部)?',
  ko: '(모두)? 거부',
};

/** A dialog that says one of these is about consent. */
export const CONSENT_TOPIC =
  /cookie|consent|consenso|privac|tracking|datenschutz|einwillig|confidentialit|toestemming|kakor|informasjonskaps|eväste|ciastecz|prywatno|süti|kolači|küpsis|sīkdat|slapuk|vafrakök|çerez|kuki|куки|عريف الارتباط|עוגיות|คุกกี้|クッキー|쿠키|隐私|隱私/i;

const LONGEST_LABEL = 60;

function testOf(phrases: Record<string, string>): (label: string) => boolean {
  let pattern: RegExp | undefined;
  return (label) => {
    pattern ??= new RegExp(
      `^(?:${fold(Object.values(phrases).join()).replace(/\s/g, '').replaceAll(',', '|')})$`,
    );
    return label.length <= LONGEST_LABEL && pattern.test(fold(label).replace(/[^\p{L}\p{M}]/gu, ''));
  };
}

export const saysLoadMore = testOf(LOAD_MORE);
export const saysDecline = testOf(DECLINE);
