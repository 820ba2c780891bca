import type { Random } from '../random.ts';

/** How one site shows an item's price, among the other amounts that it shows. */
export function makePriceBox(
  random: Random,
  money: (amount: number) => string,
  tags: string[],
): (price: number) => string {
  const naming = random.pick(['plain', 'plain', 'generated', 'none']);
  const tag = random.pick(tags);
  const box = (name: string, text: string): string => {
    const classes = { plain: name, generated: `k${name.length}${name.at(-1)}z`, none: '' }[naming];
    return `<${tag}${classes ? ` class="${classes}"` : ''}>${text}</${tag}>`;
  };
  const [before, after] = [random.chance(0.5), random.chance(0.5)];
  const beside = (own: string, other: string): string => (before ? `${other} ${own}` : `${own} ${other}`);
  const labelled = (labels: [string[], string[]]): ((amount: number) => string) => {
    const [ahead, behind] = labels.map((each) => each.length > 0 && random.pick(each));
    return (amount) =>
      behind && (after || !ahead) ? `${money(amount)}${behind}` : `${ahead}${money(amount)}`;
  };
  const ownLabel = random.pick([
    '',
    '',
    '',
    '',
    'Price: ',
    'Now ',
    'Our price ',
    'Only ',
    'From ',
    'As low as ',
  ]);
  const note = random.pick([
    '',
    '',
    '',
    '',
    '',
    ' each',
    '/ea',
    ' <small>Delivery by Friday</small>',
    ' <i>Free shipping</i>',
    ' inc. VAT',
  ]);
  const own = (price: number): string => box('price', `${ownLabel}${money(price)}${note}`);
  const former = labelled([['Was ', 'RRP ', 'List price: ', 'Compare at ', 'statt ', 'UVP ', 'Reg. '], []]);
  const saving = labelled([
    ['Save ', 'You save ', 'Sie sparen ', '-'],
    [' off', ' Rabatt'],
  ]);
  const monthly = labelled([
    ['3 payments of ', '10x ', 'Monthly '],
    ['/month', '/mo', ' mtl.', ' per month'],
  ]);
  const measured = labelled([['Grundpreis '], ['/kg', ' per litre', ' / 100 g', '/oz']]);
  const member = labelled([
    ['Members ', 'Club price ', 'With code SPRING ', 'Subscribe and pay ', 'по карте '],
    [' for members', ' with coupon', ' по карте'],
  ]);
  const shipping = labelled([
    ['Shipping ', 'Delivery: ', 'Versand ', 'Postage '],
    [' shipping', ' Versand', ' postage'],
  ]);
  const net = labelled([
    ['Netto ', 'Ex VAT: '],
    [' excl. VAT', ' ex VAT', ' + VAT', ' HT'],
  ]);
  const gross = labelled([
    ['Brutto ', ''],
    [' incl. VAT', ' inc VAT', ' TTC', ''],
  ]);
  const unknown = random.pick(['Heron Plus ', 'Orbit price ', 'Goldline ']);
  const [holders, anyone] = random.pick([
    ['with card', 'non-members'],
    ['members', ''],
    ['с картой', 'без карты'],
  ]);
  const fee = random.pick([3.95, 4.5, 7.99]);
  const [rise, cut] = [1.1 + random.next() / 2, 0.78 + random.next() / 6];
  const small = random.pick([0.1, cut, cut]);
  const onSale = random.pick([0.3, 0.6, 1]);
  const sometimes = (sale: (price: number) => string) => (price: number) =>
    random.chance(onSale) ? sale(price) : own(price);

  return random.pick<(price: number) => string>([
    own,
    own,
    sometimes((price) => beside(own(price), `<del>${money(price * rise)}</del>`)),
    sometimes((price) => beside(own(price), box('was', former(price * rise)))),
    sometimes((price) => beside(box('price-new', money(price)), box('price-old', money(price * rise)))),
    sometimes((price) => `${box('price', money(price * rise))} ${box('price-sale', money(price))}`),
    sometimes((price) => beside(own(price), box('saving', saving(price * (rise - 1))))),
    (price) => beside(own(price), box('finance', monthly(price / random.pick([3, 4, 10])))),
    (price) => `${own(price)} ${box('unit-price', measured(price * random.pick([0.3, 0.5, 2, 4])))}`,
    sometimes((price) => beside(own(price), box('club', member(price * cut)))),
    (price) => beside(own(price), box('club', member(price * cut))),
    (price) => `${own(price)} ${box('shipping', shipping(fee))}`,
    (price) => beside(box('gross', gross(price)), box('net', net(price / 1.2))),
    (price) => `${box('deal', unknown + money(price * small))} ${box('price', money(price))}`,
    (price) =>
      `${box('club', money(price * cut))} <small>${holders}</small> ${box('price', money(price))} <small>${anyone}</small>${random.chance(0.5) ? ` <s>${money(price * rise)}</s>` : ''}`,
    sometimes((price) => `${box('a', money(price * rise))} ${box('b', money(price) + note)}`),
    (price) => `${net(price / 1.2)} (${gross(price)})`,
    (price) => `${money(price)} (${former(price * random.pick([rise, 3, 9]))})`,
    (price) => `${box('c', money(price * rise))}${box('c', money(price) + note)}`,
    (price) => box('price', net(price)),
    (price) => box('price', `${money(price)}${after ? '/month' : ' / kg'}`),
    (price) => box('price', `${money(price)} – ${money(price * rise)}`),
    (price) =>
      `${own(price)}<div style="display:none">${money(random.pick([1, price * cut, price * rise]))}</div>`,
    (price) =>
      `${box('rating', (3 + random.integer(0, 8) / 4).toFixed(2))}<${tag} class="price">${price.toFixed(2)}</${tag}>`,
    (price) =>
      `<p>They were ${money(price * 3)} when they first came out, and are hard to find now.</p>${own(price)}`,
    (price) => `${box('state', random.pick(['New', 'Used', 'Pre-owned', 'Refurbished']))} ${own(price)}`,
  ]);
}

/** Columns for a table or a file: the header of the price, and the headers and values of other amounts. */
export function makePriceColumns(random: Random): {
  price: string;
  others: [header: string, value: (price: number) => number][];
} {
  const rise = 1.1 + random.next() / 3;
  const pairs: [string, string, (price: number) => number][] = [
    ['Price', random.pick(['RRP', 'List price', 'Old price', 'MSRP', 'UVP', 'Was']), (price) => price * rise],
    [
      random.pick(['Price', 'Our price', 'Preis']),
      random.pick(['Shipping', 'Postage', 'Versand', 'Delivery']),
      () => random.pick([4.95, 6.5, 12]),
    ],
    [
      random.pick(['Gross', 'Inc VAT', 'Brutto', 'Price']),
      random.pick(['Net', 'Ex VAT', 'Netto']),
      (price) => price / 1.2,
    ],
    [
      random.pick(['Non-members', 'Price', 'Single', 'We sell']),
      random.pick(['Members', 'Trade', 'We buy', 'Box of 12', 'Club price']),
      (price) => price / rise,
    ],
    [random.pick(['Unit price', 'Price']), 'Cost price', (price) => price / 2],
    [
      random.pick(['Price', 'Cost']),
      random.pick(['Per kg', '€/kg', '$/lb', 'Price per litre']),
      (price) => price * random.pick([0.6, 0.8, 2]),
    ],
    [
      random.pick(['This week', 'Today', 'Price']),
      random.pick(['Last week', 'Yesterday', 'Last month']),
      (price) => price * (0.8 + random.next() / 3),
    ],
    ['Price', 'Total', (price) => price + 5],
    ['Sale price', 'Price', (price) => price * rise],
    // Nothing tells these apart, so neither may be trusted.
    [
      random.pick(['Alpha', 'North']),
      random.pick(['Delta', 'South']),
      (price) => price * random.pick([0.8, 0.8, 1.25]),
    ],
  ];
  const [price, other, value] = random.pick(pairs);
  if (random.chance(0.3))
    return {
      price: random.pick(['Price', 'Preis', 'Prix', 'Unit price', 'Price (EUR)', 'Cost']),
      others: [],
    };
  const steady = value(1);
  const isRandom = /Delta|South|kg|lb|litre/.test(other);
  return { price, others: [[other, isRandom ? (amount) => amount * steady : value]] };
}
