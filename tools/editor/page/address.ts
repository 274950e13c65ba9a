import type { Query } from '../protocol.ts';
import type { Cursor, Session, State } from './session.ts';

/** Browsers limit how often the address may change, and a held arrow key would exceed that. */
const WRITE_DELAY_MS = 100;

function toHash({ query, cursor }: State): string {
  const { table, filter, only, onlyIn, sort = [] } = query;
  const entries = Object.entries({ table, filter, only, onlyIn, ...cursor });
  const sorts = sort.map(({ field, isDescending }) => [isDescending ? 'desc' : 'asc', field]);
  return `#${new URLSearchParams([...entries.filter((entry): entry is [string, string] => Boolean(entry[1])), ...sorts]).toString()}`;
}

function fromHash(hash: string): [Query, Cursor] {
  const parameters = new URLSearchParams(hash.slice(1));
  const { table = '', filter, only, onlyIn, record, field } = Object.fromEntries(parameters);
  const sort = Array.from(parameters)
    .filter(([name]) => name === 'asc' || name === 'desc')
    .map(([name, value]) => ({ field: value, isDescending: name === 'desc' }));
  const known = (['problems', 'edited', 'missing'] as const).find((each) => each === only);
  return [
    { table, filter, only: known, onlyIn, sort },
    { record, field },
  ];
}

/** Keeps the table, filter, sort and cursor in the address. Opening a table or following a link adds to the history. */
export function followAddress(session: Session): void {
  let timer: number | undefined;
  const read = (): void => session.restore(...fromHash(location.hash));
  read();
  addEventListener('popstate', read);
  session.store.subscribe((state, previous) => {
    if (state.query === previous.query && state.cursor === previous.cursor) return;
    clearTimeout(timer);
    if (state.visits === previous.visits) {
      timer = window.setTimeout(() => history.replaceState(null, '', toHash(state)), WRITE_DELAY_MS);
    } else {
      history.replaceState(null, '', toHash(previous));
      history.pushState(null, '', toHash(state));
    }
  });
}
