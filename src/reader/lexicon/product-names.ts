/** Makers tell models apart with these: a "990 EVO" is no "990 EVO Plus". */
export const MODEL_WORDS = new Set(
  'pro plus max mini ultra lite air evo super ti xt xtx gre se fe oc xl xs heatsink slim'.split(' '),
);

/** What shops and advertisers write into a name for a while: reductions, dates, stock, terms and slogans. */
export const PASSING = new RegExp(
  [
    String.raw`\d+ ?%|\d+(?:[./-]\d+){2}|\d+:\d\d|\d+ ?(?:gb|mb)/s|['’]s\b`,
    String.raw`\b(?:only|last|noch|save|ends|until) \d+`,
    String.raw`\d+(?:\.\d)?[ -]?(?:left|remaining|available|in stock|sold|bids?|reviews?|stars?|days?|hours?|off|auf lager|verfugbar|en stock)\b`,
    String.raw`\d+[ -]?(?:years?|yrs?|months?|jahre?|ans?) (?:warranty|guarantee|garantie)`,
    String.raw`\b(?:super (?:deal|sale|price|offer)|plus free|black (?:friday|week))\b`,
  ].join('|'),
  'g',
);

/** What an accessory's name has before the name of what it fits, folded. */
export const ACCESSORY_WORDS = new Set(
  'for fits compatible fur passend pour para per voor dla для'.split(' '),
);
