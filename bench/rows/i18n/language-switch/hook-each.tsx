import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { BrowserWork } from '../../../harness/row.ts';
import { KEYS } from '../texts.ts';
import { mountPeer } from './peer.tsx';
import { VALUES } from './scene.tsx';

function Line({ id }: { id: string }): ReactElement {
  return <div>{useTranslation().t(id, VALUES)}</div>;
}

export default function mount(container: HTMLElement): Promise<BrowserWork> {
  return mountPeer(
    container,
    KEYS.map((key) => <Line key={key} id={key} />),
  );
}
