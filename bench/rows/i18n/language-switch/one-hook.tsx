import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BrowserWork } from '../../../harness/row.ts';
import { KEYS } from '../texts.ts';
import { mountPeer } from './peer.tsx';
import { VALUES } from './scene.tsx';

function Lines(): ReactNode {
  const { t } = useTranslation();
  return KEYS.map((key) => <div key={key}>{t(key, VALUES)}</div>);
}

export default function mount(container: HTMLElement): Promise<BrowserWork> {
  return mountPeer(container, <Lines />);
}
