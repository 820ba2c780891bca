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
  /** It heads a column of a timetable of trains, buses or flights. */
  journey: {
    en: 'depart*, arriv*, destination, origin, platform, gate, terminal, flight, train, bus, route, ^ stop $',
    de: 'abfahrt*, ankunft*, abflug*, ziel, gleis, flug, zug, linie, haltestelle',
    fr: 'départ, arrivée, voie, quai, vol, ligne, arrêt',
    es: 'salida, llegada, destino, andén, vuelo, tren, parada',
    it: 'partenza, arrivo, destinazione, binario, volo, treno, fermata',
    nl: 'vertrek*, aankomst*, bestemming, spoor, vlucht, trein, halte',
  },
  /** Only in English, since a short weekday of one language is a word in another. */
  shortWeekday: { en: '^ mon $, ^ tue $, ^ wed $, ^ thu $, ^ fri $, ^ sat $, ^ sun $' },
});
