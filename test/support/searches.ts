/** `count` adverts, numbered from `from`. The same number is always the same advert. */
export function adverts(count: number, from = 0) {
  const models = ['20M4', '14L2', '9L3 with stand', '2730 boxed', '1454QM'];
  return Array.from({ length: count }, (_, at) => {
    const id = from + at;
    return {
      id,
      name: `Lumen PVM ${models[id % 5]} monitor, lot ${id}`,
      price: `£${200 + ((id * 37) % 150)}`,
    };
  });
}

type Adverts = ReturnType<typeof adverts>;

const each = (ads: Adverts, render: (ad: Adverts[number]) => string) => ads.map(render).join('');

export const SEARCH_PATH = '/search?q=lumen+pvm';

/** One search's page, for any number of results, in the forms that sites give it. */
export const SEARCHES = {
  classifieds: (
    ads: Adverts,
  ) => `<!doctype html><html lang="en-GB"><meta charset="utf-8"><title>Lumen PVM | Flealist</title>
    <meta property="og:site_name" content="Flealist"><header><a href="/">Flealist</a></header>
    <main><h1>${ads.length} ${ads.length === 1 ? 'ad' : 'ads'} for “lumen pvm”</h1><div class="results">${each(
      ads,
      ({ id, name, price }) => `<article class="advert"><a href="/ad/${id}"><h2>${name}</h2></a>
        <p class="price">${price}</p><p class="where">Leeds</p></article>`,
    )}</div></main>`,
  'a shop with no count': (
    ads: Adverts,
  ) => `<!doctype html><html lang="en-GB"><meta charset="utf-8"><title>Barn</title>
    <div class="announcement-bar">Delivery £4.99 per order</div><header><a href="/cart">Basket £0.00</a></header>
    <main><h1>Search: lumen pvm</h1>${ads.length > 0 ? '' : '<p>Your search returned no results.</p>'}<ul class="grid">${each(
      ads,
      ({ id, name, price }) => `<li class="card"><a href="/product/${id}/"><h3>${name}</h3></a>
        <span class="price">${price}</span><button>Add to basket</button></li>`,
    )}</ul></main>`,
  'a table': (
    ads: Adverts,
  ) => `<!doctype html><html lang="en-GB"><meta charset="utf-8"><title>Swap</title><h1>Swap</h1>
    <form><input name="q" value="lumen pvm"></form><p>${ads.length} listings</p>
    <table><thead><tr><th>Item<th>Place<th>Price</thead><tbody>${each(
      ads,
      ({ id, name, price }) => `<tr><td><a href="/l/${id}">${name}</a><td>York<td>${price}`,
    )}</table>`,
  'results beside suggestions': (
    ads: Adverts,
  ) => `<!doctype html><html lang="de"><meta charset="utf-8"><title>Markt</title>
    <h1>Suchergebnisse für „lumen pvm“</h1>${ads.length > 0 ? '' : '<p>Es wurden keine Anzeigen gefunden.</p>'}<ul>${each(
      ads,
      ({ id, name, price }) => `<li><h2><a href="/anzeige/${id}">${name}</a></h2><p>Nur Abholung.</p>
        <p class="preis">${price}</p></li>`,
    )}</ul><aside>${[1, 2, 3, 4]
      .map(
        (n) =>
          `<div class="tile"><a href="/anzeige/r${n}">Fahrrad Nummer ${n}</a> <b class="preis">£${n * 40}</b></div>`,
      )
      .join('')}</aside>`,
  JSON: (ads: Adverts) =>
    JSON.stringify({
      total: ads.length,
      results: ads.map(({ id, name, price }) => ({ title: name, price, url: `/ad/${id}` })),
    }),
};
