import { useEffect, type ReactNode } from 'react';
import { countOf } from '../count.ts';
import { call } from './client.ts';
import { Glyph, GlyphButton } from './glyph.tsx';
import { draftId, useSession, useSessionState } from './session.ts';

const NOTICE_MS = 8000;

function Banner({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <p className="banner">
      <Glyph name="warning" /> <span>{text}</span> {children}
    </p>
  );
}

/** Warnings that stay on screen until their cause is gone. */
export function Banners(): ReactNode {
  const session = useSession();
  const isOffline = useSessionState((state) => state.isOffline);
  const drafts = Array.from(useSessionState((state) => state.drafts).values());
  const { restored = [], conflicts = [] } = useSessionState((state) => state.overview) ?? {};
  return (
    <div role="alert" className="banners">
      {isOffline && (
        <Banner
          text={`The editor has stopped. Run “visor edit” again, and it restores your unsaved edits.${
            drafts.length > 0
              ? ` This page holds ${countOf(drafts.length, 'newer edit')}: keep it open, and add “--port ${location.port}”.`
              : ''
          }`}
        />
      )}
      {restored.length > 0 && (
        <Banner text={`Unsaved edits to ${restored.join(', ')} were restored from the last run.`}>
          <button onClick={session.review}>Review</button>
          <button onClick={() => session.act(() => call('keepRestored', {}))}>Keep</button>
          <button onClick={() => session.act(() => call('discard', { files: restored }))}>Discard</button>
        </Banner>
      )}
      {conflicts.length > 0 && (
        <Banner text={`${countOf(conflicts.length, 'conflict')} between your edits and changes on disk.`}>
          <button onClick={session.review}>Resolve</button>
        </Banner>
      )}
      {drafts
        .filter(({ refusal }) => refusal)
        .map((draft) => (
          <Banner
            key={draftId(draft)}
            text={`“${draft.text}” was not applied to ${draft.field} of ${draft.key}. ${draft.refusal}`}
          >
            <button onClick={() => session.show(draft)}>Show</button>
            <button onClick={() => session.revert(draft)}>Revert</button>
          </Banner>
        ))}
    </div>
  );
}

export function Notice(): ReactNode {
  const { store } = useSession();
  const notice = useSessionState((state) => state.notice);
  useEffect(() => {
    if (!notice || notice.isError) return undefined;
    const timer = setTimeout(() => store.setState({ notice: undefined }), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [store, notice]);
  return (
    <div role="status">
      {notice && (
        <p className="notice" data-severity={notice.isError ? 'error' : 'none'}>
          <Glyph name={notice.isError ? 'warning' : 'tick'} /> <span>{notice.text}</span>
          <GlyphButton glyph="close" label="Dismiss" onClick={() => store.setState({ notice: undefined })} />
        </p>
      )}
    </div>
  );
}
