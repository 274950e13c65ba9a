import { createRoot } from 'react-dom/client';
import { followAddress } from './address.ts';
import { App } from './app.tsx';
import { createSession, hasUnsentText, SessionContext } from './session.ts';

const POLL_MS = 1000;
const session = createSession();

async function poll(): Promise<void> {
  await session.refresh();
  setTimeout(() => void poll(), POLL_MS);
}

followAddress(session);
void poll();
addEventListener('beforeunload', (event) => {
  // Edits that reached the server are in its journal, so only typed text can be lost.
  if (hasUnsentText(session.store.getState())) event.preventDefault();
});
createRoot(document.getElementById('root')!).render(
  <SessionContext.Provider value={session}>
    <App />
  </SessionContext.Provider>,
);
