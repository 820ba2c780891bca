const times = (count, write) => Array.from({ length: count }, (_, at) => write(at)).join('');
const NAMES = ['Steel kettle', 'Tea pot', 'Milk jug', 'Egg cup', 'Bread bin', 'Salt mill'];

/** Each page is written by a function of `at(place)`, which gives an awkward run for one place and nothing for the rest. */
function htmlPage(at, body, data = {}) {
  return `<html lang="en${at('markup')}"><title>Harbour ${at('heading')}</title>
    <meta property="og:title" content="Harbour${at('markup')}"><link rel="canonical" href="/p/1${at('markup')}">
    <style>.old${at('markup')}{text-decoration:line-through${at('markup')}} .off{display:none}</style>
    <script type="application/ld+json">${JSON.stringify(data)}</script>
    <script>window.state = {${JSON.stringify(`price${at('key')}`)}: ${JSON.stringify(`20.00${at('value')}`)}}; ${at('markup')}</script>
    <body><h1>Harbour${at('heading')}</h1><p>${at('text')}</p>${body}`;
}

/** The first record has the run after its own words, and the second has it in their place. */
const inFirst = (at, row) => (place, words) =>
  row > 1 ? words : row === 1 ? at(place) || words : words + at(place);

const marked = (put, name) =>
  `class="${put('markup', name)}" style="${put('markup', 'color:red')}" title="${put('markup', name)}"`;

function records(at, fields) {
  return NAMES.map((name, row) => {
    const put = inFirst(at, row);
    const members = Object.entries(fields(name, row)).map(([key, value]) => [key, put('value', value)]);
    return Object.fromEntries([...members, [`old price${at('key')}`, 30 + row], [at('key') || 'other', 1]]);
  });
}

const offer = (name, row) => ({ name, url: `/p/${row}`, price: `${20 + row}.50`, availability: 'InStock' });
const programme = (title, row) => ({ title, channel: 'One', start: `2026-06-03T1${row}:00:00+01:00` });

export const PAGES = {
  'a product': {
    kind: 'price',
    write: (at) => {
      const put = inFirst(at, 0);
      const offers = {
        '@type': 'Offer',
        price: put('value', '20.00'),
        priceCurrency: 'GBP',
        url: put('markup', '/p/1'),
      };
      const body = `<p ${marked(put, 'price')}>${put('text', '£20.00')}</p><s>${at('text')}£25.00</s><p>${put('text', 'In stock')}</p>
        <select name="size"><option value="${put('markup', '1')}">${put('text', '1 l')}<option>2 l £24.00</select>
        <p>EAN: ${at('text')}</p><button data-product='${JSON.stringify({ [put('key', 'price')]: 20 })}'>Add to basket</button>`;
      return htmlPage(at, body, {
        '@type': 'Product',
        name: put('value', 'Harbour'),
        [put('key', 'sku')]: '1',
        offers,
      });
    },
  },
  'a product in JSON': {
    kind: 'price',
    write: (at) =>
      JSON.stringify({
        name: `Kettle${at('value')}`,
        price: '20.00',
        currency: 'GBP',
        [at('key') || 'other']: 5,
        variants: records(at, (_, row) => ({ size: `${row + 1} l`, price: `${20 + row}.00` })).slice(0, 3),
      }),
  },
  'a list': {
    kind: 'list',
    write: (at) => {
      const card = (row, put = inFirst(at, row)) =>
        `<li ${marked(put, 'card')}><a href="${put('markup', `/p/${row}`)}"><img src="${put('markup', '/i.jpg')}"
          alt="${put('markup', NAMES[row])}">${put('text', NAMES[row])}</a><b>${put('text', `£${20 + row}.50`)}</b>`;
      return htmlPage(at, `<ul>${times(6, card)}</ul><a rel="next" href="?page=2${at('markup')}">Next</a>`);
    },
  },
  'a list in JSON': { kind: 'list', write: (at) => JSON.stringify({ items: records(at, offer) }) },
  'a list in CSV': {
    kind: 'list',
    write: (at) =>
      `Name,Price,"${at('key')}"\n${times(6, (row, put = inFirst(at, row)) => `"${put('value', NAMES[row])}","${put('value', `£${20 + row}.50`)}",1\n`)}`,
  },
  'a guide': {
    kind: 'guide',
    write: (at) => {
      const row = (hour, put = inFirst(at, hour)) =>
        `<li ${marked(put, 'show')}><time datetime="${put('markup', `1${hour}:00`)}">${put('text', `1${hour}:00`)}</time>
          <a href="${put('markup', `/s/${hour}`)}">${put('text', NAMES[hour])}</a>`;
      return htmlPage(at, `<h2>Wednesday 3 June${at('heading')}</h2><ul>${times(6, row)}</ul>`);
    },
  },
  'a guide in JSON': {
    kind: 'guide',
    write: (at) => JSON.stringify({ days: { [`2026-06-03${at('key')}`]: records(at, programme) } }),
  },
  'a guide in XML': {
    kind: 'guide',
    write: (at) =>
      `<?xml version="1.0"?><shows>${times(6, (row, put = inFirst(at, row)) => `<show start="${put('markup', `2026-06-03 1${row}:00`)}"><title>${put('text', NAMES[row])}</title></show>`)}</shows>`,
  },
  'a table': {
    kind: 'table',
    write: (at) => {
      const row = (count, put = inFirst(at, count)) =>
        `<tr ${marked(put, 'row')}><td>${put('text', NAMES[count])}<td>${put('text', `${count},5`)}<sup>${put('text', '1')}</sup><td>3`;
      return htmlPage(
        at,
        `<table><tr><th>Thing<th>Weight${at('heading')}<th>${at('heading')}${times(6, row)}</table>`,
      );
    },
  },
  'a table in JSON': { kind: 'table', write: (at) => JSON.stringify(records(at, (name) => ({ name }))) },
  'a value': {
    kind: 'value',
    hints: { fields: { value: { by: 'example', value: '64%' } } },
    write: (at) =>
      htmlPage(
        at,
        `<p>Sky${at('text')}: clear</p><p ${marked(inFirst(at, 0), 'now')}>Humidity: 64% ${at('text')}</p>`,
      ),
  },
  'an error reply': {
    kind: 'value',
    write: (at) =>
      JSON.stringify({ level: 4, message: `Slow down${at('value')}`, [`error${at('key')}`]: null }),
  },
};

/** `markup` is all that a reader does not see: attributes, addresses, styles and scripts. */
export const PLACES = ['text', 'heading', 'markup', 'key', 'value'];
