import { useEffect, useRef, type ReactElement } from 'react';
import type { RedDotExplanation, RedDotSource } from '../../features/red-dots/index.ts';
import type { RedDotRuleInfo } from '../../features/red-dots/rules/types.ts';
import { MUTED, Rows, type Row } from './parts.tsx';

function describeRule({ path, name, on, reads, hasStore }: RedDotRuleInfo): string {
  const triggers = [...on, ...(hasStore ? ['its store'] : []), ...reads.map((read) => `dot ${read}`)];
  const title = name === undefined ? `Rule at ${path}` : `Rule "${name}" at ${path}`;
  return triggers.length > 0 ? `${title}, run by ${triggers.join(', ')}` : title;
}

/** What lights a dot, what hides it, and the rules that drive it. */
export function Why({ explanation }: { explanation: RedDotExplanation }): ReactElement {
  const { path, rule, lit, hidden } = explanation;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // jsdom has no `scrollIntoView`.
    box.current?.scrollIntoView?.({ block: 'nearest' });
  }, []);

  function rowOf(source: RedDotSource, state: string): Row {
    const origin = source.rule ? describeRule(source.rule) : 'Set by game code';
    // The path's own rule is named once, above the rows.
    const details = !rule && !source.isProvisional && (
      <div style={{ ...MUTED, paddingLeft: 10 }}> {origin}</div>
    );
    return [source.path, state, details];
  }

  const rows = [
    ...lit.map((source) =>
      rowOf(source, `lit: ${source.count}${source.isProvisional ? ', provisional' : ''}`),
    ),
    ...hidden.map((source) =>
      rowOf(source, source.by.map((hider) => `${hider.kind} at ${hider.path}: ${hider.reason}`).join('; ')),
    ),
  ];
  return (
    <div
      ref={box}
      role="group"
      aria-label={`Why ${path}`}
      style={{ maxHeight: '50vh', overflow: 'auto', margin: '4px 0', padding: 6, background: '#252c3d' }}
    >
      <b>Why {path}</b>
      {rule && <div>{describeRule(rule)}</div>}
      <Rows rows={rows} empty="Nothing under it is lit or hidden" />
    </div>
  );
}
