import type { ReactNode } from 'react';
import type { Overview } from '../protocol.ts';
import { countOf } from '../count.ts';
import { Glyph } from './glyph.tsx';
import { useSession } from './session.ts';

export function Problems({
  overview: { problems, errors, warnings, tables },
}: {
  overview: Overview;
}): ReactNode {
  const session = useSession();
  if (problems.length === 0) {
    return (
      <footer data-severity="none">
        <p>
          <Glyph name="tick" /> No problems
        </p>
      </footer>
    );
  }
  const unlisted = errors + warnings - problems.length;
  return (
    <footer data-severity={errors > 0 ? 'error' : 'warning'}>
      <details open={tables.length === 0}>
        <summary>
          <Glyph name="warning" /> {countOf(errors, 'error')}, {countOf(warnings, 'warning')}
        </summary>
        <ul aria-label="Problems">
          {problems.map(({ severity, location, message, place }, at) => (
            <li key={at} data-severity={severity}>
              <Glyph name="warning" />
              {place ? (
                <button onClick={() => session.show(place)}>{location}</button>
              ) : (
                <code>{location}</code>
              )}
              <span>{message}</span>
            </li>
          ))}
          {unlisted > 0 && <li>And {unlisted.toLocaleString('en')} more.</li>}
        </ul>
      </details>
    </footer>
  );
}
