import { candidateInstants, wallTime, type Zone } from '../../time/zone.ts';

/** Only year first: 01/02/2024 is another day in another country. */
const DATE = /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:(?: +|T)(\d\d?)(?::(\d\d?)(?::(\d\d?))?)?)?$/;

/** What a wall clock reads, in milliseconds as if that were UTC. Undefined if there is no such date. */
export function parseWallTime(text: string): number | undefined {
  const [year, ...others] = DATE.exec(text)?.slice(1) ?? [];
  const [month, day, hour, minute, second] = others.map((part?: string) => (part ?? '').padStart(2, '0'));
  const iso = `${year}-${month}-${day}T${hour}:${minute}:${second}.000Z`;
  const date = new Date(iso);
  return date.toJSON() === iso ? date.getTime() : undefined;
}

/** Of a time that comes twice, the later, as in Luban. Undefined for one that the clocks skip. */
export function toUnixSeconds(wall: number, zone: Zone): number | undefined {
  const instants = candidateInstants(zone, wall).filter((instant) => wallTime(zone, instant) === wall);
  return instants.length > 0 ? Math.floor(Math.max(...instants) / 1000) : undefined;
}
