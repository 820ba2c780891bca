/** What can be exported: how each is served, and the name of its file. */
export const EXPORT_FORMATS = {
  csv: { type: 'text/csv', file: 'tidemark-history.csv' },
  json: { type: 'application/json', file: 'tidemark.json' },
  atom: { type: 'application/atom+xml', file: 'tidemark-alerts.atom' },
  recipe: { type: 'application/json', file: 'tidemark-recipes.json' },
  xmltv: { type: 'application/xml', file: 'guide.xml' },
  ical: { type: 'text/calendar', file: 'programmes.ics' },
  all: { type: 'application/vnd.sqlite3', file: 'tidemark-export.sqlite' },
};

export type ExportFormat = keyof typeof EXPORT_FORMATS;
export const EXPORT_NAMES = Object.keys(EXPORT_FORMATS) as [ExportFormat, ...ExportFormat[]];
