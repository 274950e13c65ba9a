import { useEffect, useRef, type ReactNode, type RefObject } from 'react';
import type { LanguageSummary, Query } from '../protocol.ts';
import { countOf } from '../count.ts';
import { Glyph } from './glyph.tsx';
import { useSession, useSessionState } from './session.ts';
import { isImeKey } from './shortcuts.ts';

const FILTER_PAUSE_MS = 200;

function OnlyButton({
  only,
  onlyIn,
  label,
  ...props
}: Pick<Query, 'only' | 'onlyIn'> & { label: string; className?: string; children: ReactNode }): ReactNode {
  const session = useSession();
  const isOn = useSessionState(({ query }) => query.only === only && query.onlyIn === onlyIn);
  return (
    <button
      {...props}
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      onClick={() => session.setQuery(isOn ? { only: undefined, onlyIn: undefined } : { only, onlyIn })}
    />
  );
}

export function FilterBox({
  boxRef,
  onDone,
}: {
  boxRef: RefObject<HTMLInputElement | null>;
  onDone(): void;
}): ReactNode {
  const session = useSession();
  const filter = useSessionState(({ query }) => query.filter ?? '');
  const pause = useRef<number>(undefined);
  useEffect(() => {
    if (boxRef.current !== document.activeElement) boxRef.current!.value = filter;
  }, [boxRef, filter]);
  useEffect(() => () => clearTimeout(pause.current), []);

  function apply(): void {
    clearTimeout(pause.current);
    session.setQuery({ filter: boxRef.current!.value });
  }

  return (
    <div className="search" role="search" aria-label="Filter">
      <Glyph name="filter" />
      <input
        ref={boxRef}
        type="search"
        aria-label="Filter records"
        placeholder="Filter, such as price>500"
        onInput={() => {
          clearTimeout(pause.current);
          pause.current = window.setTimeout(apply, FILTER_PAUSE_MS);
        }}
        onKeyDown={(event) => {
          if (!/^(Enter|ArrowDown)$/.test(event.key) || isImeKey(event.nativeEvent)) return;
          event.preventDefault();
          apply();
          onDone();
        }}
      />
      <OnlyButton only="problems" label="Only records with problems" className="quiet">
        <Glyph name="warning" />
      </OnlyButton>
      <OnlyButton only="edited" label="Only edited records" className="quiet">
        <Glyph name="pencil" />
      </OnlyButton>
    </div>
  );
}

/** The state of each language of a locale sheet. A count lists the texts that it counts. */
export function Languages({ languages }: { languages: readonly LanguageSummary[] }): ReactNode {
  const { only, onlyIn } = useSessionState(({ query }) => query);
  return (
    <div className="languages chips">
      {languages.map(({ language, missing, placeholderFaults }) => {
        // A button stays while its filter is on, so that it can be turned off once the count is 0.
        const button = (kind: Query['only'], amount: number, text: string): ReactNode =>
          (amount > 0 || (only === kind && onlyIn === language)) && (
            <OnlyButton only={kind} onlyIn={language} label={`${language}: ${text}`} className={kind}>
              {text}
            </OnlyButton>
          );
        return (
          <span key={language}>
            <b>{language}</b>
            {missing + placeholderFaults === 0 && <Glyph name="tick" />}
            {button('missing', missing, `${missing.toLocaleString('en')} missing`)}
            {button('problems', placeholderFaults, countOf(placeholderFaults, 'placeholder fault'))}
          </span>
        );
      })}
    </div>
  );
}
