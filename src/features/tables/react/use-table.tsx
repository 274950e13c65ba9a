import {
  createContext,
  useContext,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactNode,
} from 'react';
import { HudError } from '../../../shared/hud-error.ts';
import { TextsVersionContext } from '../../../shared/react/language-context.ts';
import { useProviderCheck, type ProviderScopeProps } from '../../../shared/react/use-provider-check.ts';
import type { TableName, TableNamed, Tables } from '../types.ts';

const TablesContext = createContext<Tables | undefined>(undefined);

export interface TablesProviderProps extends ProviderScopeProps {
  /** What `createTables` returned. */
  tables: Tables;
  /** What can use it, usually the `<UIStack>`. */
  children?: ReactNode;
}

/** Put it around `<UIStack>`, so that windows are inside it too. */
export function TablesProvider({ tables, local, children }: TablesProviderProps): ReactNode {
  useProviderCheck('TablesProvider', TablesContext, local);
  return <TablesContext.Provider value={tables}>{children}</TablesContext.Provider>;
}

export function useTables(): Tables {
  const tables = useContext(TablesContext);
  if (tables) return tables;
  throw new HudError(
    'outside-tables-provider',
    'A table was used outside <TablesProvider>. Put one around <UIStack>.',
  );
}

/**
 * Loads a table, and gives undefined until it is there. A load that fails is thrown to the nearest error
 * boundary. The table and its rows are new objects after a hot update, and after a change of language if
 * they have texts.
 */
export function useTable<Name extends TableName>(name: Name): TableNamed<Name> | undefined {
  const tables = useTables();
  const peek = (): TableNamed<Name> | undefined => tables.peek(name);
  const table = useSyncExternalStore(tables.subscribe, peek, peek);
  const [failure, setFailure] = useState<{ error: unknown }>();

  useEffect(() => {
    let isWanted = true;
    tables.load(name).catch((error: unknown) => isWanted && setFailure({ error }));
    return () => void (isWanted = false);
  }, [tables, name]);

  const version = useContext(TextsVersionContext);
  const shownVersion = useRef(version);
  useLayoutEffect(() => {
    if (version && version !== shownVersion.current) tables.internal.followTexts(version);
    shownVersion.current = version;
  }, [tables, version]);

  if (failure) throw failure.error;
  return table;
}
