import type { ReactElement } from 'react';
import type { BrowserWork } from '../../../harness/row.ts';
import { renderTimeLeft, useNow } from './date-fns-view.tsx';
import { Offers, start, type TimerProps } from './offers.tsx';

function Timer({ until }: TimerProps): ReactElement {
  return renderTimeLeft(useNow(), until);
}

export default function mount(container: HTMLElement): BrowserWork {
  return start(container, <Offers timer={Timer} />);
}
