import { Lexicon } from './lexicon.ts';

/** Colours by their English names, so that "Schwarz" is seen to be "Black" and not "White". */
export const COLOUR_WORDS = new Lexicon({
  black: {
    en: 'black',
    de: 'schwarz',
    fr: 'noir, noire',
    es: 'negro, negra',
    it: 'nero',
    nl: 'zwart',
    pl: 'czarny',
  },
  white: {
    en: 'white',
    de: 'weiß, weiss',
    fr: 'blanc, blanche',
    es: 'blanco, blanca',
    it: 'bianco',
    nl: 'wit',
    pl: 'biały',
  },
  grey: { en: 'grey, gray', de: 'grau', fr: 'gris', it: 'grigio', nl: 'grijs', pl: 'szary' },
  blue: { en: 'blue', de: 'blau', fr: 'bleu', es: 'azul', it: 'blu', nl: 'blauw', pl: 'niebieski' },
  red: { en: 'red', de: 'rot', fr: 'rouge', es: 'rojo', it: 'rosso', nl: 'rood', pl: 'czerwony' },
  green: { en: 'green', de: 'grün', fr: 'vert', es: 'verde', nl: 'groen', pl: 'zielony' },
  yellow: { en: 'yellow', de: 'gelb', fr: 'jaune', es: 'amarillo', it: 'giallo', nl: 'geel' },
  brown: { en: 'brown', de: 'braun', fr: 'marron', it: 'marrone', nl: 'bruin' },
  purple: { en: 'purple', de: 'lila', fr: 'violet', es: 'morado', it: 'viola', nl: 'paars' },
  pink: { en: 'pink', de: 'rosa', nl: 'roze' },
  silver: { en: 'silver', de: 'silber', fr: 'argent', es: 'plata', it: 'argento', nl: 'zilver' },
  gold: { en: 'gold', es: 'oro, dorado', nl: 'goud' },
  navy: { en: 'navy' },
  orange: { en: 'orange' },
  beige: { en: 'beige' },
});

/** Editions and formats, by their English names. */
export const EDITION_WORDS = new Lexicon({
  standard: { en: 'standard edition' },
  deluxe: { en: 'deluxe' },
  ultimate: { en: 'ultimate edition' },
  collector: { en: 'collector s, collectors edition' },
  digital: { en: 'digital edition' },
  disc: { en: 'disc edition' },
  hardcover: { en: 'hardcover, hardback', de: 'gebunden*', fr: 'relié', es: 'tapa dura', pt: 'capa dura' },
  paperback: { en: 'paperback', de: 'taschenbuch', fr: 'broché', es: 'tapa blanda', pt: 'capa comum' },
  ebook: { en: 'ebook, e book, kindle edition' },
  audiobook: { en: 'audiobook', de: 'hörbuch' },
  vinyl: { en: 'vinyl' },
  dvd: { en: 'dvd' },
  bluray: { en: 'blu ray, bluray' },
});
