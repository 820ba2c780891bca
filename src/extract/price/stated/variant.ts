const TRACKING_PARAMETER = /^(?:utm_|gclid|fbclid|msclkid|srsltid|ref$|tag$|qty$|quantity$)/i;
/** Shorter path segments match by chance. */
const SHORTEST_ID_IN_PATH = 4;

/** The values by which an address may name a variant: those of its query and its fragment. */
export function valuesInAddress(address: string): string[] {
  const url = URL.parse(address);
  const parameters = [...(url?.searchParams ?? [])].filter(([name]) => !TRACKING_PARAMETER.test(name));
  const values = [...parameters.map(([, value]) => value), url?.hash.slice(1) ?? ''];
  return values.filter(Boolean).map((value) => value.toLowerCase());
}

export interface Variant {
  url?: string;
  /** Its numbers, and options such as its size and colour. */
  ids: string[];
}

/** How closely an address names a variant: 0 if not at all. */
function closeness({ url, ids }: Variant, here: URL, values: string[]): number {
  const segments = here.pathname.toLowerCase().split(/[/.]/);
  const named = ids
    .map((id) => id.toLowerCase())
    .filter((id) => values.includes(id) || (id.length >= SHORTEST_ID_IN_PATH && segments.includes(id)));
  const target = url ? URL.parse(url, here.href) : null;
  if (!target) return named.length;
  const asked = valuesInAddress(target.href);
  const isAsked = asked.every((value) => values.includes(value));
  return named.length + (isAsked ? asked.length + Number(target.pathname === here.pathname) : 0);
}

/** The one variant that an address names more closely than any other. */
export function addressedVariant<Each extends Variant>(variants: Each[], address: string): Each | undefined {
  const here = URL.parse(address);
  if (!here || variants.length < 2) return undefined;
  const values = valuesInAddress(address);
  const [best, second] = variants
    .map((variant) => ({ variant, closeness: closeness(variant, here, values) }))
    .sort((one, other) => other.closeness - one.closeness);
  return best && second && best.closeness > second.closeness ? best.variant : undefined;
}
