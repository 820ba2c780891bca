import { Lexicon } from './lexicon.ts';

/** What the label of a value, the header of a column or a key says beyond naming it. */
export const LABEL_WORDS = new Lexicon({
  /** A label can gain or lose one of these and still mean the same. "Indoor" or "yesterday" would change it. */
  filler: {
    en: 'the, of, current, currently, now, latest, live, level, value, reading, name, amount, number, no',
    de: 'aktuell*',
    fr: 'actuel*',
    es: 'actual',
    pt: 'atual',
    it: 'attuale',
    nl: 'huidige',
  },
  /** It names a number that measures nothing. */
  reference: {
    en: 'copyright, ^ tel $, ^ phone $, ^ fax $, ^ page $, id $, ^ version $, ^ code $, ^ status $, ^ timestamp $',
    de: '^ telefon $, ^ seite $',
    fr: '^ téléphone $',
    es: '^ teléfono $, ^ página $',
  },
  /** It tells one record from the others. */
  identity: {
    markup: `id $, uid $, uuid $, guid $, name $, *name $, code $, *code $, symbol $, key $, label $, slug $, title $, currency $, town $, city $, station $`,
  },
  /** Only in English, since a short weekday of one language is a word in another. */
  shortWeekday: { en: '^ mon $, ^ tue $, ^ wed $, ^ thu $, ^ fri $, ^ sat $, ^ sun $' },
});
