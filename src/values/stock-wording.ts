// Fragments of patterns, in lower case, a line or two for each language.

export const OUT_OF_STOCK = `
  out[ -]of[ -]stock|sold[ -]?out|unavailable|not (?:currently |yet )?(?:available|in stock)|no longer (?:available|sold|in stock|stocked|for sale|produced|made|manufactured|carried)
  discontinued|no stock|(?<![\\d,.])0 (?:in stock|available)|(?:notify|e-?mail|tell|alert) me when|(?:notify|e-?mail) when (?:available|in stock)|listing (?:has |was )?ended|back in stock soon|has been sold$|has (?:sold|expired)$
  ^sold$|is sold$|out of print|not (?:on|for) sale$|(?:deal|offer|auction) (?:has |is )?(?:ended|expired)|awaiting stock|none in stock|coming back soon|join (?:the )?wait ?(?:ing )?list|^notify me$|^(?:in )?stock(?: level)?: ?(?:0|no)$|^availab\\w+: ?no$
  ausverkauft|nicht (?:mehr )?zur verfügung|vergriffen|nicht (?:mehr |online )?(?:verfügbar|lieferbar|vorrätig|auf lager|erhältlich|am lager|bestellbar|im sortiment)|benachrichtigen,? (?:wenn|sobald)|^verkauft$
  épuisée?|victime de son succès|rupture de stock|en rupture|indisponible|(?:non|pas|plus) disponible|(?:pas|plus) en (?:stock|vente)|hors stock|^vendu$|(?:me prévenir|prévenez-moi|m'avertir) (?:de (?:la|sa) dispo\\S+|lorsque|quand)
  agotad[oa]|descatalogad[oa]|publicación (?:finalizada|pausada)|sin (?:stock|existencias)|no (?:está )?disponible|fuera de stock|no hay (?:stock|existencias)|av[ií]s[ae]n?me cuando|volverá a estar (?:en stock|disponible)|^vendid[oa]$
  esaurit[oa]|prodotto terminato|fuori produzione|non (?:è )?(?:più )?disponibile|avvisami quando|^venduto$
  esgotad[oa]|indisponível|não disponível|sem (?:estoque|stock)|fora de estoque|avise-me
  uitverkocht|niet (?:meer )?(?:op voorraad|leverbaar|beschikbaar|verkrijgbaar)|geen voorraad
  slutsåld|utgått|slut i lager|tillfälligt slut|(?:ej|inte) i lager|utsolgt|udsolgt|ikke på lager|loppuunmyyty|loppu varastosta|ei varastossa|ei saatavilla
  niedostępn[yae]|wyprzedan[yae]|brak (?:w magazynie|na stanie|towaru|produktu)|chwilowo brak|wycofany|powiadom (?:mnie )?o dostępności
  vyprodáno|vypredané|není skladem|nie je (?:na sklade|skladom)|nedostupn[éýáo]|prodej skončil|otsas|läbi müüdud|išparduota|nėra sandėlyje|nav (?:pieejams|noliktavā)|nema na (?:zalihi|stanju)|nije (?:dostupn[oa]|dostupan|na stanju)|rasprodano|ni na zalogi
  elfogyott|nincs (?:raktáron|készleten)|nem (?:elérhető|rendelhető)|stoc epuizat|indisponibil|nu este [îi]n stoc
  нет в (?:наличии|продаже)|не в наличии|нет на складе|распродан[оа]?|раскупили|закончился|снят с (?:продажи|производства)|недоступен|товар отсутствует|^товара нет$|сообщить о (?:поступлении|наличии)
  немає в наявності|закінчився|відсутній|изчерпан[оа]?|не е наличен|няма наличност
  εξαντλήθηκε|εξαντλημένο|μη διαθέσιμο|tükendi|stok(?:ta|larda) yok|gelince haber ver|hết hàng|stok (?:habis|kosong)|habis terjual|אזל (?:מה|ה)מלאי|לא במלאי|غير (?:متوفر|متاح)|نفدت? (?:الكمية|المخزون)|ناموجود`;

export const PREORDER = `
  pre-?[ ]?order|pre-?sale|vorbestell(?:en|ung|bar)|pré-?commande[rz]?|pre-?venta|preordin[ae]|pré-?venda|voorbestellen
  förboka|förhandsboka|forudbestil|forhåndsbestill|ennakkotilaus|przedsprzedaż|předobjedn(?:ávka|at)|előrendel(?:és|hető)|precomand[aă]
  предзаказ|передзамовлення|προπαραγγελία|ön sipariş`;

export const IN_STOCK = `
  in[ -]?stock|available (?:now|online|to (?:order|ship|buy))|ready to ship|only \\d+ left|\\d{1,9} available|low stock|availability:? available|^available$
  auf lager|lieferbar|vorrätig|sofort (?:verfügbar|versandfertig)|^verfügbar|lagernd
  en stock|^disponible|en existencia|hay existencias|^disponibile|disponibilità immediata|em (?:estoque|stock)|^disponível|pronta entrega
  op voorraad|leverbaar|i lager|på lager|varastossa|^dostępn[yae]|w magazynie|na stanie|skladem|skladom|na sklade|na zalihi|na zalogi
  raktáron|készleten|[îi]n stoc|в наличии|в наявності|в наличност|άμεσα διαθέσιμο|σε απόθεμα|stokta|còn hàng|stok tersedia|במלאי|متوفر`;

/** Scripts that put no spaces between words. */
export const UNSPACED = {
  outOfStock:
    '在庫切れ|在庫なし|売り切れ|品切れ|完売|販売終了|入荷待ち|補貨中|缺货|缺貨|售罄|售完|无货|已下架|품절|สินค้าหมด',
  preorder: '予約受付|予約商品|预售|预订|預購|예약 ?판매',
  inStock: '在庫あり|残り\\d+点|有货|现货|有貨|現貨|재고 ?있음|มีสินค้า',
  buy: 'カートに(?:入れる|追加)|(?:かご|カゴ)(?:に|へ)(?:入れる|追加)|今すぐ(?:購入|買う)|加入购物车|立即购买|加入購物車|立即購買|장바구니 ?담기|구매하기|바로 ?구매|購入手続き|立即抢购|立即搶購|放入購物車|ใส่ตะกร้า',
};

export const BUY = `
  add to (?:my |shopping )?(?:cart|basket|bag|trolley|order)|buy (?:it )?now|^(?:buy|add|purchase)$|order now|add for (?:delivery|shipping)|place bid|make (?:an )?offer
  in den (?:warenkorb|einkaufswagen)|zum warenkorb hinzufügen|jetzt (?:kaufen|bestellen)|^kaufen$
  ajouter (?:au|à mon) panier|j'achète|^acheter|(?:añadir|agregar) (?:al|a la|a mi) (?:carrito|carro|cesta|bolsa)|^comprar
  aggiungi al carrello|^acquista|adicionar (?:ao carrinho|à sacola)|in (?:mijn |de )?winkel(?:wagen|mand)(?:je)?|aan winkelwagen|^bestel(?:len| nu)$
  lägg (?:till )?i (?:varu|kund)(?:korg|vagn)(?:en)?|^köp$|legg i handle(?:kurv|vogn)|^kjøp$|læg i (?:indkøbs)?kurv(?:en)?|tilføj til kurv|^køb$|lisää (?:ostos)?koriin
  do koszyka|kup teraz|do košíku|do košíka|^koupit|^kúpiť|lisa (?:ostu)?korvi|į krepšelį|(?:pievienot|ielikt) groz(?:am|ā)|u korpu|u košaricu|v košarico|kosárba|adaug[aă] [îi]n co[sșş]
  в корзину|^купить|^купити|(?:до кошика|[ув] кошик)|в количката|^купи$|στο καλάθι|sepete ekle|thêm vào giỏ|mua ngay|beli sekarang|(?:tambah|masukkan)(?: ke)? (?:keranjang|troli)|افزودن به سبد|कार्ट में|הוסף לסל|הוספה לסל|[أا]ضف [إا]لى (?:السلة|العربة)`;
