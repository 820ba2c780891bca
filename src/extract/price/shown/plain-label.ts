import { currencyMarks } from '../../../values/currency.ts';
import { parseStock, wording } from '../../../values/stock.ts';
import { fold } from '../../../text/tidy.ts';
import { isCalledCurrent, namesPrice, saysWithTax } from '../role-words.ts';

/** Words that may stand before anybody's price: "From", "Each", "Online". */
const isFiller = wording(
  `from|starting|starts|just|the|for|our|your|each|unit|item|total|buy|new|online|web|internet|shop|store|bid|low|der|ihr|unser|neu|partir|dès|desde|partire|vanaf|från|fra|alkaen
   pre[tț]|hinta|hind|kaina|cijena|harga|giá|bán|цена|ціна|стоимость|τιμή|السعر|قیمت|מחיר`,
  '価格|价格|價格|售[价價]|가격|판매가|ราคา',
);
const saysReduced = wording(
  `sale|today|deals?|offer|special|reduced|clearance|promo\\S*|angebot\\S*|aktion\\S*|reduziert|soldes?|offre|oferta|offerta|aanbieding|tilbud|\\S*ndirimli|ak[cč]\\S+|акци\\S+`,
  '特[価价價]|セール|할인',
);

/** Whether a label says something about its amount, and no list of words tells what: "Kestrel Circle price". */
export function isUnknownLabel(label: string): boolean {
  const words = label.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  // A compound, such as "Kartenpreis", says more than its end does.
  const isPriceWord = (word: string): boolean => word.length <= 'pricing'.length && namesPrice(word);
  if (words.every((word) => isPriceWord(word) || isFiller(word) || currencyMarks().has(word))) return false;
  return !isCalledCurrent(label) && !saysReduced(label) && !saysWithTax(label) && !parseStock(label);
}

/** Whether the words before an amount say no more than that it is the price. */
export function isCalledPrice({ before }: { before: string }): boolean {
  return !/\p{L}/u.test(before) || isCalledCurrent(before) || namesPrice(fold(before));
}
