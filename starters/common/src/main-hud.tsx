import { Anchor, Button, Panel, RedDot, TablesProvider, UIStack, WorldAnchor } from 'visor-hud';
import { LocalizationProvider, Text, useLocalization } from 'visor-hud/i18n';
import { gem } from './gem.ts';
import { hud, l10n, tables } from './hud.ts';
import { usePlayer } from './player.ts';
import { Shop } from './shop.tsx';

function MainHud() {
  const { t, language } = useLocalization();
  const { gold } = usePlayer();
  return (
    <UIStack hud={hud} labels={{ close: t('close') }}>
      <WorldAnchor space="world" point={() => gem} pivot="bottom" style={{ paddingBottom: 40 }}>
        <Text id="gem" />
      </WorldAnchor>
      <Anchor at="top-left" offset={16}>
        <Panel>
          <Text id="gold" values={{ gold }} />
        </Panel>
      </Anchor>
      <Anchor at="bottom-right" offset={16} className="row">
        <Button onClick={() => l10n.setLanguage(language === 'en' ? 'zh-Hans' : 'en')}>
          <Text id="otherLanguage" />
        </Button>
        <RedDot path="shop" variant="count" label={t('shop.badge')}>
          <Button variant="primary" onClick={() => hud.windows.open(Shop)}>
            <Text id="shop" />
          </Button>
        </RedDot>
      </Anchor>
    </UIStack>
  );
}

export function App() {
  return (
    <LocalizationProvider localization={l10n}>
      <TablesProvider tables={tables}>
        <MainHud />
      </TablesProvider>
    </LocalizationProvider>
  );
}
