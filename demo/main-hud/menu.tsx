import type { ReactNode } from 'react';
import { RedDot, useHud, type WindowDefinition } from 'visor-hud';
import { Text, useLocalization } from 'visor-hud/i18n';
import { Icon } from '../widgets/icon.tsx';
import { BagWindow, DailyWindow, MailWindow, SettingsWindow, ShopWindow } from '../windows/index.ts';

export function Menu() {
  const { t } = useLocalization();
  const fresh = t('common.new');
  return (
    <nav className="menu">
      <MenuButton opens={DailyWindow} icon="gift">
        <RedDot path="daily" text={fresh} pop />
      </MenuButton>
      <MenuButton opens={MailWindow} icon="mail">
        <RedDot path="mail" variant="count" pop />
      </MenuButton>
      <MenuButton opens={BagWindow} icon="bag">
        <RedDot path="bag" text={fresh} pop />
      </MenuButton>
      <MenuButton opens={ShopWindow} icon="shop">
        <RedDot path="shop" variant="new" text={fresh} />
      </MenuButton>
      <MenuButton opens={SettingsWindow} icon="gear" />
    </nav>
  );
}

function MenuButton({
  opens,
  icon,
  children,
}: {
  opens: WindowDefinition;
  icon: string;
  children?: ReactNode;
}) {
  const { windows } = useHud();
  return (
    <button onClick={() => void windows.open(opens)} onPointerEnter={() => void windows.preload(opens)}>
      <Icon name={icon} />
      <b>
        <Text id={`menu.${opens.id}`} />
      </b>
      {children}
    </button>
  );
}
