import { machineZone } from './zone.ts';

/** `Intl` lists a country's zones by name. Where they differ, these are the ones that most of its people live in. */
const MAIN_ZONES = new Set(
  `Africa/Kinshasa America/Buenos_Aires America/Argentina/Buenos_Aires America/Guayaquil America/Mexico_City
  America/New_York America/Santiago America/Sao_Paulo America/Toronto Asia/Almaty Asia/Jakarta Asia/Shanghai
  Asia/Ulaanbaatar Australia/Sydney Europe/Kiev Europe/Kyiv Europe/Lisbon Europe/Madrid Europe/Moscow Pacific/Auckland`.split(
    /\s+/,
  ),
);

/** The likeliest zone in a country, by its two-letter code: the machine's if that is one of them, else the main one. */
export function zoneOfCountry(code: string): string | undefined {
  if (!/^[a-z]{2}$/i.test(code)) return undefined;
  const zones = new Intl.Locale(`und-${code}`).getTimeZones() ?? [];
  return (
    zones.find((zone) => zone === machineZone()) ?? zones.find((zone) => MAIN_ZONES.has(zone)) ?? zones[0]
  );
}
