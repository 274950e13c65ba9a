import { createLocalization, LocalizationProvider, Text } from 'visor-hud/i18n';
import type { BrowserWork } from '../../../harness/row.ts';
import { KEYS, PACKS } from '../texts.ts';
import { mountSwitching, VALUES } from './scene.tsx';

export default function mount(container: HTMLElement): BrowserWork {
  const l10n = createLocalization({ defaultLanguage: 'en', builtIn: PACKS });
  const page = (
    <LocalizationProvider localization={l10n}>
      {KEYS.map((key) => (
        <div key={key}>
          <Text id={key} values={VALUES} />
        </div>
      ))}
    </LocalizationProvider>
  );
  return mountSwitching(container, page, l10n.setLanguage);
}
