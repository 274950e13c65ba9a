import { createContext, useContext, type ReactElement, type ReactNode } from 'react';
import type { BrowserWork } from '../../../harness/row.ts';
import { renderTimeLeft, useNow } from './date-fns-view.tsx';
import { Offers, start, type TimerProps } from './offers.tsx';

const NowContext = createContext(0);

function NowProvider({ children }: { children: ReactNode }): ReactElement {
  return <NowContext.Provider value={useNow()}>{children}</NowContext.Provider>;
}

function Timer({ until }: TimerProps): ReactElement {
  return renderTimeLeft(useContext(NowContext), until);
}

export default function mount(container: HTMLElement): BrowserWork {
  return start(
    container,
    <NowProvider>
      <Offers timer={Timer} />
    </NowProvider>,
  );
}
