import type { Field } from './row.ts';

/** Visor, then the peers, then the floor, each with its name. */
export function listField<Value>({ visor, peers, floor }: Field<Value>): [name: string, value: Value][] {
  const entries: [string, Value][] = [['Visor', visor], ...Object.entries(peers)];
  return floor === undefined ? entries : [...entries, ['floor', floor]];
}

export function mapField<From, To>(field: Field<From>, map: (value: From, name: string) => To): Field<To> {
  return {
    visor: map(field.visor, 'Visor'),
    peers: Object.fromEntries(Object.entries(field.peers).map(([name, value]) => [name, map(value, name)])),
    ...(field.floor !== undefined && { floor: map(field.floor, 'floor') }),
  };
}

/** As `mapField`, one contender after another. */
export async function mapFieldInTurn<From, To>(
  field: Field<From>,
  map: (value: From) => Promise<To>,
): Promise<Field<To>> {
  const mapped = new Map<string, To>();
  for (const [name, value] of listField(field)) mapped.set(name, await map(value));
  return mapField(field, (_, name) => mapped.get(name)!);
}
