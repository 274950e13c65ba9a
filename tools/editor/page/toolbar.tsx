import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import type { Overview } from '../protocol.ts';
import { countOf } from '../count.ts';
import { SaveDialog } from './dialogs/save-dialog.tsx';
import { GlyphButton } from './glyph.tsx';
import logo from './logo.svg';
import { useShortcut } from './shortcuts.ts';
import { hasUnsentText, useSession, useSessionState } from './session.ts';

/**
 * The theme is stored in a cookie, since `localStorage` is separate for each port and the port changes with each
 * start.
 */
function ThemeButton(): ReactNode {
  const [theme, setTheme] = useState(
    () =>
      /visor-theme=(dark|light)/.exec(document.cookie)?.[1] ??
      (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'),
  );
  const other = theme === 'dark' ? 'light' : 'dark';
  useLayoutEffect(() => document.documentElement.setAttribute('data-theme', theme), [theme]);

  function toggle(): void {
    document.cookie = `visor-theme=${other}; max-age=31536000; samesite=strict`;
    setTheme(other);
  }

  return <GlyphButton glyph="theme" label={`Use the ${other} theme`} onClick={toggle} />;
}

export function Toolbar({ overview }: { overview: Overview }): ReactNode {
  const { title, unsaved, undo, redo } = overview;
  const session = useSession();
  const isTyping = useSessionState(hasUnsentText);
  const isReviewing = useSessionState((state) => state.isReviewing);
  const isUnsaved = isTyping || unsaved.length > 0;

  useShortcut((letter, event) => {
    if (letter === 's') {
      event.preventDefault();
      if (!isReviewing) session.review();
    }
    // Dialogs and search boxes keep the browser's native undo.
    if (/^[zy]$/.test(letter) && !(event.target as Element).closest('dialog, [role=search]')) {
      event.preventDefault();
      session.undoOrRedo(letter === 'y' || event.shiftKey ? 'redo' : 'undo');
    }
  });

  useEffect(() => {
    document.title = `${isUnsaved ? '● ' : ''}${title} – Visor tables`;
  }, [isUnsaved, title]);

  return (
    <header>
      <img src={logo} alt="" />
      <h1>{title}</h1>
      <span className="status" title={unsaved.join('\n')}>
        {isUnsaved && <span className="dot" />}
        {isTyping ? 'Editing…' : isUnsaved ? countOf(unsaved.length, 'unsaved file') : 'All saved'}
      </span>
      <GlyphButton
        glyph="undo"
        label={`Undo ${undo ?? ''}`.trim()}
        disabled={!undo && !isTyping}
        onClick={() => session.undoOrRedo('undo')}
      />
      <GlyphButton
        glyph="redo"
        label={`Redo ${redo ?? ''}`.trim()}
        disabled={!redo}
        onClick={() => session.undoOrRedo('redo')}
      />
      <ThemeButton />
      <button className="primary" title="Ctrl+S" disabled={!isUnsaved} onClick={session.review}>
        Save
      </button>
      {isReviewing && <SaveDialog overview={overview} />}
    </header>
  );
}
