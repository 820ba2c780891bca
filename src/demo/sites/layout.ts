import { html, raw } from 'hono/html';
import type { Family } from './catalogue.ts';

export type Markup = ReturnType<typeof html>;

export interface Site {
  slug: string;
  name: string;
  colour: string;
  /** How every page leads to the site's search. */
  search?: { head?: Markup; form?: Markup };
  /** Products that have one page between them. */
  family?: Family;
}

interface PageParts {
  title: string;
  head?: Markup;
  body: Markup;
}

const STYLE = `
body { margin: 0; font: 15px/1.5 system-ui, sans-serif; color: #1f2328; background: #fff }
body > header { display: flex; flex-wrap: wrap; align-items: center; gap: 24px; padding: 14px 24px; background: var(--brand); color: #fff }
body > header a { color: inherit; margin-right: 14px }
main, body > footer { max-width: 860px; margin: 0 auto; padding: 24px }
body > footer { color: #59636e; font-size: 13px }
a { color: var(--brand) }
img { display: block }
h1 { line-height: 1.2 }
button { padding: 10px 20px; border: 0; border-radius: 6px; background: var(--brand); color: #fff }
table { border-collapse: collapse; width: 100% }
th, td { padding: 6px 10px; border-bottom: 1px solid #d8dee4; text-align: left }
.sample { margin: 0; padding: 4px; background: #fff4cc; text-align: center; font-size: 13px }
.price, .big, .buy-now { font-size: 28px; font-weight: 700 }
.cards { display: flex; flex-wrap: wrap; gap: 12px; padding: 0; list-style: none }
.cards > * { flex: 1 1 180px; padding: 12px; border: 1px solid #d8dee4; border-radius: 8px }
`;

/** The frame that every sample page shares. */
export function page(site: Site, { title, head, body }: PageParts): Markup {
  return html`<!doctype html>
    <html lang="en-US">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta property="og:site_name" content="${site.name}" />
        <title>${title} | ${site.name}</title>
        ${raw(`<style>:root { --brand: ${site.colour} }${STYLE}</style>`)} ${site.search?.head} ${head}
      </head>
      <body>
        <p class="sample">This is a sample site that comes with Tidemark. Everything on it is invented.</p>
        <header>
          <strong>${site.name}</strong>
          <nav><a href="/${site.slug}">Home</a> <a href="/">All sample sites</a></nav>
          ${site.search?.form}
        </header>
        <main>${body}</main>
        <footer>${site.name} is a sample site.</footer>
      </body>
    </html>`;
}

export function searchForm(action: string, field: string, extra?: Markup): Markup {
  return html`<form role="search" action="${action}">
    ${extra}
    <input type="search" name="${field}" aria-label="Search" />
    <button>Search</button>
  </form>`;
}
