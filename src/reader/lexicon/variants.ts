import { Lexicon } from './lexicon.ts';

/** What captions, class names and keys call the choices on a product's page, and what their labels say. */
export const VARIANT_WORDS = new Lexicon({
  /** What variants differ in. */
  dimension: {
    markup: '*size, *color, *colour',
    en: `size, sizes, color, colors, colour, colours, shade, shades, finish, flavor, flavour, scent, capacity, storage,
      length, width, fit, material, fabric, format, formats, editions, style, pack`,
    de: '*größe, *grösse, *groesse, größen, *farbe, farben, ausführung, ausfuehrung, länge, inhalt, sorte',
    fr: 'taille, tailles, couleur, couleurs, coloris, pointure, contenance, capacité',
    es: 'talla, tallas, tamaño, colores, capacidad, formato, sabor',
    pt: 'tamanho, tamanhos, cor, cores, voltagem',
    it: 'taglia, taglie, colore, colori, misura',
    nl: 'maat, maten, kleur, kleuren',
    sv: 'storlek, färg',
    da: 'størrelse, farve',
    no: 'farge',
    fi: 'koko, väri',
    pl: 'rozmiar, kolor, pojemność',
    cs: 'velikost, barva, balení',
    hu: 'méret, szín',
    ro: 'mărime, culoare',
    tr: 'beden, renk',
    el: 'μέγεθος, χρώμα',
    ru: 'размер, цвет, объем',
    uk: 'розмір, колір',
    id: 'ukuran, warna',
    ja: 'サイズ, カラー, 容量',
    zh: '尺码, 尺寸, 颜色, 顏色, 规格, 規格',
    ko: '사이즈, 색상, 용량',
  },
  variant: {
    markup:
      'sku, skus, *variation, swatch*, *swatch, attribute, attributes, attr, dwvar, combination*, configur*',
    en: 'variant*, variation*, option, options',
    de: 'optionen',
    es: 'opción, opciones',
    pt: 'opção, opções, variação',
    pl: 'wariant*',
    ru: 'вариант*',
    ko: '옵션',
  },
  /** A choice that makes no other variant. */
  otherChoice: {
    markup:
      'qty, quant, *quantity, breadcrumb*, nav, caption*, manufacturer*, lang, locale, tab, tabs, thumb*, gallery, share, social, selling plan, addon*, add on',
    en: `quantity, currency, currencies, country, countries, language, region, state, sort*, filter*, rating, review*, gift,
      warranty, protection, insurance, shipping, delivery, payment, subscription, frequency, store, search, category,
      month, year, chart, guide`,
    de: 'menge, anzahl, sprache, währung, versand*',
    fr: 'quantité, pays, langue, livraison',
    es: 'cantidad, país, idioma, envío',
    pt: 'quantidade, frete',
    it: 'quantità',
    nl: 'aantal',
    pl: 'ilość',
    cs: 'množství, počet',
    ru: 'количество',
    ja: '数量',
    ko: '수량',
  },
  /** The entry of a menu that stands for no choice. */
  prompt: {
    en: '^ select, ^ choose, ^ please, please select, please choose, ^ pick, size guide, size chart',
    de: '*wählen, ^ bitte, ^ wähle',
    fr: 'choisir, choisissez, sélection*',
    es: 'elige, elegir, seleccion*',
    pt: 'escolha, selecion*',
    it: 'scegli, selezion*',
    nl: '^ kies, selecteer, maak een keuze',
    sv: '^ välj',
    da: '^ vælg',
    no: '^ velg',
    fi: 'valitse',
    pl: 'wybierz',
    cs: 'vyberte, zvolte',
    hu: 'válassz*',
    tr: 'seçiniz, seçin',
    ru: 'выберите',
    ja: '選択',
    zh: '选择, 選擇',
    ko: '선택',
  },
  /** What an option is often called. */
  value: {
    en: `xxs, xs, ^ s $, ^ m $, ^ l $, xl, xxl, xxxl, small, medium, large, black, white, grey, gray, blue, navy, red, green,
      pink, brown, beige, yellow, purple, silver, gold`,
    de: 'schwarz, weiß, grau, blau, rot, grün',
    fr: 'noir, blanc, gris, bleu, rouge, vert',
    es: 'negro, blanco, azul, rojo, verde',
    pt: 'preto, branco, vermelho',
    it: 'nero, bianco, rosso',
    nl: 'zwart, wit, blauw, rood',
    pl: 'czarny, biały',
    ru: 'черный, белый',
  },
  /** An option that seldom costs what the others do. */
  edition: {
    en: 'edition, deluxe, premium, ultimate, hardcover, hardback, paperback, ebook, kindle, audiobook, audio cd, vinyl, dvd',
    de: 'taschenbuch, gebunden*, hörbuch',
    fr: 'broché, relié, poche',
    es: 'edición, tapa dura, tapa blanda, de bolsillo',
    pt: 'edição, capa dura, capa comum',
    it: 'edizione, copertina',
  },
  /** A box that sells the product with others. */
  bundle: {
    en: 'bundle, collection $, add ons, membership, subscription',
    de: 'paket',
    fr: 'lot de',
    es: 'lote',
  },
  soldOut: {
    markup: 'sold out, soldout, out of stock, outofstock, oos, unavailable, not available, unselectable',
  },
});

/** What a product's page calls its maker's number, beside the words that `fields.ts` has for a list's column. */
export const PART_NUMBER_WORDS = new Lexicon({
  mpn: {
    en: 'manufacturer code, manufacturer s code, manufacturer s part, manufacturer ref, manufacturer sku, mfr code, mfr model',
    de: 'herstellerartikelnummer, hersteller artikelnummer, herstellerteilenummer',
    fr: 'référence fabricant, réf fabricant, référence constructeur',
    es: 'referencia del fabricante, código del fabricante',
    pt: 'código do fabricante',
    it: 'codice produttore',
    nl: 'fabrikantcode',
    pl: 'kod producenta',
    cs: 'kód výrobce',
    ru: 'код производителя, артикул производителя',
    ja: 'メーカー型番',
  },
});
