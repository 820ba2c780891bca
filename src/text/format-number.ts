const formats = new Map<string, Intl.NumberFormat>();

/** Building a format costs far more than using one, and tables use a few of them thousands of times. */
function formatFor(options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat(undefined, options);
  formats.set(key, format);
  return format;
}

function inCurrency(currency?: string | null): Intl.NumberFormatOptions {
  return currency ? { style: 'currency', currency } : { minimumFractionDigits: 2 };
}

/** An exact decimal in the user's locale. Digits finer than the currency's smallest coin are kept. */
export function formatMoney(amount: string, currency: string | null | undefined): string {
  return formatFor({ ...inCurrency(currency), maximumFractionDigits: 20 }).format(amount as `${number}`);
}

/** For a chart's axis, where "$140" reads better than "$140.00". */
export function formatRoundMoney(amount: number, currency: string | null): string {
  return formatFor({ ...inCurrency(currency), trailingZeroDisplay: 'stripIfInteger' }).format(amount);
}

export function formatNumber(value: number): string {
  return formatFor({ maximumFractionDigits: 10 }).format(value);
}

/** 0.125 gives "13%". */
export function formatPercent(fraction: number): string {
  const digits = Math.abs(fraction) < 0.1 ? 1 : 0;
  return formatFor({ style: 'percent', maximumFractionDigits: digits }).format(fraction);
}

/** "1 source", "1,200 sources". */
export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatBytes(bytes: number): string {
  return formatFor({ style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 }).format(bytes / 1e6);
}
