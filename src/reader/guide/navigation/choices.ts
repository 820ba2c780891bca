// All that a visitor can choose on a page to get another: links, menus and the choices of forms.
import { encodingOf } from '../../../markup/decode.ts';
import { type Document, type Element, type Form, type FormField, parse } from '../../../markup/index.ts';
import { tidy } from '../../../text/tidy.ts';
import {
  fillFields,
  isLookUp,
  isSubmit,
  optionValue,
  type PageLink,
  type SentField,
  submit,
} from '../../page/forms.ts';
import { resolveLink } from '../../page/links.ts';
import { memoize } from '../../page/memoize.ts';
import { openContent } from '../../page/open.ts';
import type { Page } from '../../page/page.ts';

export interface MenuChoice {
  link: PageLink;
  /** What it shows, or else its caption. */
  label: string;
  element: Element;
  /** The same for the entries of one menu. */
  menu: string;
  /** For a form: the field that it sets. */
  field?: SentField;
  /** It is the menu's chosen entry. */
  isSelected?: boolean;
}

export interface Menus {
  document: Document;
  /** The page's own addresses: as it was fetched, and as it calls itself. */
  addresses: URL[];
  choices: MenuChoice[];
  /** The fields in which a date is typed, each with the choice that a value makes. */
  dateFields: { value: string; choose: (value: string) => MenuChoice }[];
}

const MOST_LINKS = 5000;
const MOST_OPTIONS = 3000;
const MOST_FORMS = 20;
const LONGEST_ADDRESS = 2000;
const LONGEST_LABEL = 200;
const MENU_LEVELS = 3;
const LINKS = 'a[href], area[href], [data-href], [data-url], [onclick]';
const REFERRAL = /^(?:utm_\w+|[a-z]{1,4}clid|ref|phpsessid|jsessionid)=/i;
const ADDRESS = /^(?:https?:|\.{0,2}\/|\?)|^[\w/-]+\.(?:html?|php|aspx?|jsp)\b/;

/** What an address gives, without the fragment and the parameters that only say how a visitor came. */
function toPlain(address: URL): URL {
  const plain = new URL(address);
  if (!/^#[/!]/.test(plain.hash)) plain.hash = '';
  plain.search = plain.search
    .slice(1)
    .split('&')
    .filter((parameter) => !REFERRAL.test(parameter))
    .join('&');
  return plain;
}

function writtenAddress(element: Element): string | undefined {
  const href = element.attribute('href')?.trim();
  if (href && !/^(?:#(?![/!])|javascript:)/i.test(href)) return href;
  const script = `${href} ${element.attribute('onclick')}`.slice(0, LONGEST_ADDRESS);
  const quoted = [...script.matchAll(/'([^']*)'|"([^"]*)"/g)].map(([, single, double]) => single ?? double);
  return [element.attribute('data-href'), element.attribute('data-url'), ...quoted].find(
    (text) => text && ADDRESS.test(text),
  );
}

function readLabel(element: Element): string {
  const image = element.selectFirst('img');
  const captions = [image?.attribute('alt'), element.attribute('title'), element.attribute('aria-label')];
  const texts = [element.toText() || element.textContent, ...captions, image?.attribute('title')];
  return tidy(texts.find((text) => text && /[\p{L}\d]/u.test(text))?.slice(0, LONGEST_LABEL) ?? '');
}

const countChildren = memoize((parent: Element) => parent.childElements.length);

/** The nearest elements around a link, without the classes of its own entry, which may say that it is chosen. */
function menuOf(element: Element): string {
  let menu = element.tag;
  let around = element.parentElement;
  for (let level = 0; around && level < MENU_LEVELS; level++, around = around.parentElement) {
    const isEntry = level === 0 && (around.tag === 'li' || countChildren(around) < 3);
    menu += ` ${around.tag}.${isEntry ? '' : (around.attribute('class') ?? '').split(' ')[0]!.replace(/\d/g, '')}`;
  }
  return menu;
}

/** The address that a script makes of a menu with no form, if the page's own has the chosen value as a part. */
function withValue({ href, origin }: URL, chosen: string, value: string): string | undefined {
  const parts = href.slice(origin.length).split(/([/?&=]|\.html?)/);
  const places = parts.flatMap((part, at) => (chosen && part === encodeURIComponent(chosen) ? at : []));
  return places.length === 1
    ? origin + parts.with(places[0]!, encodeURIComponent(value.toWellFormed())).join('')
    : undefined;
}

/** Radio buttons and buttons are choices only where several share a name. */
function controlsOf(form: Form): FormField[] {
  const controls = form.fields.filter((field) => field.type === 'radio' || isSubmit(field));
  return [...Map.groupBy(controls, ({ name }) => name).values()].filter(({ length }) => length > 1).flat();
}

function captionOf({ element, type, value }: FormField, form: Form): string {
  if (type !== 'radio') return readLabel(element) || value;
  const id = element.attribute('id');
  const label =
    element.closest('label') ??
    form.element.select('label[for]').find((each) => each.attribute('for') === id);
  return label ? readLabel(label) : '';
}

/** `sent` are the fields that asked for the page. Its form may not show them again. */
export function readMenus(page: Page, sent: SentField[] = []): Menus {
  const content = openContent(page);
  const document = parse(content.format === 'html' ? content.text : '', { url: page.url });
  const own = toPlain(new URL(page.url));
  const encoding = encodingOf(page.body, page);
  const base = document.baseUrl ?? page.url;
  const toOwnSite = (written: string | undefined): URL | undefined => {
    const address = resolveLink(written, base);
    const isOwn = address?.host.replace(/^www\./, '') === own.host.replace(/^www\./, '');
    return isOwn && address!.href.length <= LONGEST_ADDRESS ? toPlain(address!) : undefined;
  };
  const linkTo = (written: string | undefined, element: Element, menu: string): MenuChoice[] => {
    const url = toOwnSite(written)?.href;
    const isSelected = element.attribute('selected') !== undefined;
    return url ? [{ link: { url }, label: readLabel(element), element, menu, isSelected }] : [];
  };
  const forms = document.forms
    .slice(0, MOST_FORMS)
    .filter((form) => isLookUp(form) && toOwnSite(form.action));
  const asked = [...sent, ...[...own.searchParams].map(([name, value]) => ({ name, value }))];
  const choose = (
    form: Form,
    field: SentField,
    element: Element,
    label: string,
    isMarked: boolean,
  ): MenuChoice => {
    const isKept = ({ name }: SentField): boolean =>
      name !== field.name && form.fields.some((each) => each.name === name && each.type !== 'hidden');
    const kept = asked.filter(
      (each) => isKept(each) && asked.find(({ name }) => name === each.name) === each,
    );
    const current = asked.find(({ name }) => name === field.name);
    return {
      link: submit(form, fillFields(form, [...kept, field]), encoding),
      label,
      element,
      menu: `form ${forms.indexOf(form)} ${field.name}`,
      field,
      isSelected: current ? current.value === field.value : isMarked,
    };
  };

  const links = document
    .select(LINKS)
    .slice(0, MOST_LINKS)
    .flatMap((element) => linkTo(writtenAddress(element), element, menuOf(element)));
  const options = document.select('select option:not([disabled])').slice(0, MOST_OPTIONS);
  const selects = [...Map.groupBy(options, (option) => option.closest('select')!)];
  const listed = selects.flatMap(([select, entries], at) => {
    const form = forms.find(({ fields }) => fields.some(({ element }) => element === select));
    const marked = entries.find((option) => option.attribute('selected') !== undefined);
    return entries.flatMap((option) => {
      const value = optionValue(option);
      if (value === '') return [];
      if (ADDRESS.test(value)) return linkTo(value, option, `select ${at}`);
      if (!form) return linkTo(marked && withValue(own, optionValue(marked), value), option, `select ${at}`);
      return choose(
        form,
        { name: select.attribute('name')!, value },
        option,
        readLabel(option),
        option === marked,
      );
    });
  });
  const pressed = forms.flatMap((form) =>
    controlsOf(form).map((control) => {
      const { name, value, element, checked = false } = control;
      return choose(form, { name, value }, element, captionOf(control, form), checked);
    }),
  );
  const dateFields = forms.flatMap((form) =>
    form.fields
      .filter(({ type, value }) => type === 'date' || (type === 'text' && /\d{4}/.test(value)))
      .map(({ name, value, element }) => ({
        value,
        choose: (date: string) => choose(form, { name, value: date }, element, date, date === value),
      })),
  );
  const canonical = toOwnSite(document.selectFirst('link[rel=canonical]')?.attribute('href'));
  // Many sites call every page by the address of their front page, or leave out its parameters.
  const isAlias = canonical && canonical.pathname.length > 1 && canonical.search === own.search;
  return {
    document,
    addresses: isAlias ? [own, canonical] : [own],
    choices: [...links, ...listed, ...pressed],
    dateFields,
  };
}
