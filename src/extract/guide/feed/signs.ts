/** The sum of each sign's points, by how strongly it shows: true or false, or a share. */
export function tally<Sign extends string>(
  points: Record<Sign, number>,
  strengths: Record<Sign, number | boolean>,
): number {
  const signs = Object.keys(points) as Sign[];
  return signs.reduce((sum, sign) => sum + points[sign] * Number(strengths[sign]), 0);
}
