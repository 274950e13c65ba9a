import type { ReactNode } from 'react';
import { Button, Prompt, RedDot, useHotkey, useHud, type WindowDefinition } from 'visor-hud';
import { Text, useLocalization } from 'visor-hud/i18n';
import { hotkeys, type Action } from '../input.ts';
import { Icon } from '../widgets/icon.tsx';
import { BagWindow, DailyWindow, MailWindow, SettingsWindow, ShopWindow } from '../windows/index.ts';
import { reportFailure } from '../windows/report-failure.ts';

export function Menu() {
  const { t } = useLocalization();
  const fresh = t('common.new');
  return (
    <nav className="menu">
      <MenuButton action="daily" opens={DailyWindow} icon="gift">
        <RedDot path="daily" text={fresh} pop />
      </MenuButton>
      <MenuButton action="mail" opens={MailWindow} icon="mail">
        <RedDot path="mail" variant="count" pop />
      </MenuButton>
      <MenuButton action="bag" opens={BagWindow} icon="bag">
        <RedDot path="bag" text={fresh} pop />
      </MenuButton>
      <MenuButton action="shop" opens={ShopWindow} icon="shop">
        <RedDot path="shop" variant="new" text={fresh} />
      </MenuButton>
      <MenuButton action="settings" opens={SettingsWindow} icon="gear" />
    </nav>
  );
}

interface MenuButtonProps {
  action: Action;
  opens: WindowDefinition;
  icon: string;
  children?: ReactNode;
}

function MenuButton({ action, opens, icon, children }: MenuButtonProps) {
  const { windows } = useHud();
  const open = (): void => void windows.open(opens).then(reportFailure);
  useHotkey(hotkeys, action, open);
  return (
    <Button
      id={`open-${action}`}
      data-autofocus={action === 'bag' || undefined}
      onClick={open}
      onPointerEnter={() => void windows.preload(opens)}
    >
      <Icon name={icon} />
      <b>
        <Text id={`action.${action}`} />
      </b>
      <Prompt className="menu-key" hotkeys={hotkeys} action={action} />
      {children}
    </Button>
  );
}
