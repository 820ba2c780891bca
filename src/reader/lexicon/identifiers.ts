import { Lexicon } from './lexicon.ts';

/** What a product's page calls its numbers, beside the words that `fields.ts` has for a list's columns. */
export const IDENTIFIER_WORDS = new Lexicon({
  gtin: {
    en: 'bar code, global trade identification number, global trade item number',
    de: 'strichcode',
    fr: 'code barre, code barres, gencod',
    es: 'código de barras',
    it: 'codice a barre',
    nl: 'streepjescode',
    sv: 'streckkod',
    pl: 'kod kreskowy',
    cs: 'čárový kód',
    tr: 'barkod',
    ru: 'штрих код',
  },
  mpn: {
    en: `manufacturer code, manufacturer s code, manufacturer s part, manufacturer ref, manufacturer sku, mfr code,
      mfr model, mfr $`,
    de: 'herstellerartikelnummer, hersteller artikelnummer, herstellerteilenummer, herst nr, herst art nr',
    fr: 'référence fabricant, réf fabricant, référence constructeur',
    es: 'referencia del fabricante, código del fabricante',
    pt: 'código do fabricante',
    it: 'codice produttore',
    nl: 'fabrikantcode',
    sv: 'tillverkarens artikelnummer',
    pl: 'kod producenta',
    cs: 'kód výrobce',
    ru: 'код производителя, артикул производителя',
    ja: 'メーカー型番',
  },
  /** The number that follows is another product's, or that of a carton of them. */
  another: {
    en: 'replaces, replacement for, replaced by, supersede*, compatible, fits, for use with, alternative, see also, carton, outer',
    de: 'ersetzt, kompatibel, passend, nachfolger, vorgänger, umkarton',
    fr: 'remplace',
    es: 'reemplaza, sustituye',
    it: 'sostituisce, compatibile',
    nl: 'vervangt, geschikt voor',
  },
});
