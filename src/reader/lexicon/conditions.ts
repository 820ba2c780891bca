import { Lexicon } from './lexicon.ts';

/** What a product's name says of its state. "Used" and "renewed" are everyday words too, so they count only at its ends. */
export const CONDITION_WORDS = new Lexicon({
  refurbished: {
    en: 'refurb*, reconditioned, recertified, ^ renewed, renewed $',
    de: 'generalüberholt*',
    fr: 'reconditionn*',
    es: 'reacondicionad*',
    it: 'ricondizionat*',
  },
  used: {
    en: '^ used, used $, pre owned, preowned, second hand, secondhand, open box, ex display, b stock, b grade, for parts, faulty',
    de: 'gebraucht, b ware, defekt',
    fr: 'd occasion',
    es: 'usado $, usada $, segunda mano',
    it: 'usato $, usata $',
    nl: 'tweedehands',
  },
});
