import { normalizeName } from '../characters.ts';

export interface DoctypeParts {
  name: string;
  publicId: string | undefined;
  systemId: string | undefined;
  /** The standard's force-quirks flag. */
  isMalformed: boolean;
}

const LEADING_SPACE = /^[\t\n\f ]+/;

/** Splits what lies between `<!DOCTYPE` and `>`. The name keeps its case. */
export function splitDoctype(text: string): DoctypeParts {
  const [head = '', name = ''] = /^[\t\n\f ]*([^\t\n\f ]*)[\t\n\f ]*/.exec(text) ?? [];
  const parts: DoctypeParts = { name, publicId: undefined, systemId: undefined, isMalformed: name === '' };
  let rest = text.slice(head.length);
  if (rest === '') return parts;

  const readIdentifier = (): string | undefined => {
    rest = rest.replace(LEADING_SPACE, '');
    const quote = rest[0];
    const close = quote === '"' || quote === "'" ? rest.indexOf(quote, 1) : undefined;
    if (close === undefined || close < 0) parts.isMalformed = true;
    if (close === undefined) return undefined;
    const identifier = rest.slice(1, close < 0 ? undefined : close);
    rest = close < 0 ? '' : rest.slice(close + 1).replace(LEADING_SPACE, '');
    return identifier;
  };

  const keyword = normalizeName(rest.slice(0, 'public'.length));
  rest = rest.slice(keyword.length);
  if (keyword === 'public') parts.publicId = readIdentifier();
  else if (keyword !== 'system') parts.isMalformed = true;
  if (!parts.isMalformed && (keyword === 'system' || rest !== '')) parts.systemId = readIdentifier();
  return parts;
}

// https://html.spec.whatwg.org/multipage/parsing.html#the-initial-insertion-mode
const QUIRKY_IDS = ['-//w3o//dtd w3 html strict 3.0//en//', '-/w3c/dtd html 4.0 transitional/en', 'html'];
const QUIRKY_SYSTEM_ID = 'http://www.ibm.com/data/dtd/v11/ibmxhtml1-transitional.dtd';
const QUIRKY_WITHOUT_SYSTEM_ID = ['-//w3c//dtd html 4.01 frameset//', '-//w3c//dtd html 4.01 transitional//'];
/** By owner: the document types whose public identifier starts `OWNER//dtd TYPE//`. */
const QUIRKY_TYPES: Record<string, string[]> = {
  '+//silmaril': ['html pro v0r11 19970101'],
  '-//as': ['html 3.0 aswedit + extensions'],
  '-//advasoft ltd': ['html 3.0 aswedit + extensions'],
  '-//ietf': [
    'html 2.0 level 1',
    'html 2.0 level 2',
    'html 2.0 strict level 1',
    'html 2.0 strict level 2',
    'html 2.0 strict',
    'html 2.0',
    'html 2.1e',
    'html 3.0',
    'html 3.2 final',
    'html 3.2',
    'html 3',
    'html level 0',
    'html level 1',
    'html level 2',
    'html level 3',
    'html strict level 0',
    'html strict level 1',
    'html strict level 2',
    'html strict level 3',
    'html strict',
    'html',
  ],
  '-//metrius': ['metrius presentational'],
  '-//microsoft': [
    'internet explorer 2.0 html strict',
    'internet explorer 2.0 html',
    'internet explorer 2.0 tables',
    'internet explorer 3.0 html strict',
    'internet explorer 3.0 html',
    'internet explorer 3.0 tables',
  ],
  '-//netscape comm. corp.': ['html', 'strict html'],
  "-//o'reilly and associates": ['html 2.0', 'html extended 1.0', 'html extended relaxed 1.0'],
  '-//sq': ['html 2.0 hotmetal + extensions'],
  '-//softquad software': ['hotmetal pro 6.0::19990601::extensions to html 4.0'],
  '-//softquad': ['hotmetal pro 4.0::19971010::extensions to html 4.0'],
  '-//spyglass': ['html 2.0 extended'],
  '-//sun microsystems corp.': ['hotjava html', 'hotjava strict html'],
  '-//w3c': [
    'html 3 1995-03-24',
    'html 3.2 draft',
    'html 3.2 final',
    'html 3.2',
    'html 3.2s draft',
    'html 4.0 frameset',
    'html 4.0 transitional',
    'html experimental 19960712',
    'html experimental 970421',
    'w3 html',
  ],
  '-//w3o': ['w3 html 3.0'],
  '-//webtechs': ['mozilla html 2.0', 'mozilla html'],
};

export function triggersQuirks({ name, publicId, systemId, isMalformed }: DoctypeParts): boolean {
  if (isMalformed || normalizeName(name) !== 'html') return true;
  if (normalizeName(systemId ?? '') === QUIRKY_SYSTEM_ID) return true;
  if (publicId === undefined) return false;
  const id = normalizeName(publicId);
  if (QUIRKY_IDS.includes(id)) return true;
  if (systemId === undefined && QUIRKY_WITHOUT_SYSTEM_ID.some((prefix) => id.startsWith(prefix))) return true;
  return Object.entries(QUIRKY_TYPES).some(
    ([owner, types]) =>
      id.startsWith(owner) && types.some((type) => id.startsWith(`${owner}//dtd ${type}//`)),
  );
}
