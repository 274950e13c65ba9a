import { RedDot, useHud, type WindowProps } from 'visor-hud';
import { Text, useLocalization } from 'visor-hud/i18n';
import { MAILS, type Mail } from '../data/mails.ts';
import { askServer } from '../server/pretend-server.ts';
import { claimMails } from '../state/claims.ts';
import { usePlayer } from '../state/player.ts';
import { Button } from '../widgets/button.tsx';
import { Icon } from '../widgets/icon.tsx';
import { Panel } from '../widgets/panel.tsx';
import { Slot } from '../widgets/slot.tsx';
import { RewardWindow } from './reward.tsx';
import './mail.css';

export default function Mailbox({ win }: WindowProps) {
  const hud = useHud();
  const claimed = usePlayer((state) => state.claimedMails);

  async function claim(mails: readonly Mail[]): Promise<void> {
    // Nothing can be pressed until the server has answered.
    const reward = await hud.block(askServer(() => claimMails(mails)));
    await win.open(RewardWindow, { title: 'reward.title', reward });
  }

  const claimAll = (
    <Button tone="gold" disabled={claimed.length === MAILS.length} onClick={() => void claim(MAILS)}>
      <Text id="mail.claimAll" />
    </Button>
  );
  return (
    <Panel title="menu.mail" className="mail" footer={claimAll}>
      <ul>
        {MAILS.map((mail) => (
          <Letter
            key={mail.id}
            {...mail}
            isClaimed={claimed.includes(mail.id)}
            onClaim={() => void claim([mail])}
          />
        ))}
      </ul>
    </Panel>
  );
}

function Letter({ id, reward, isClaimed, onClaim }: Mail & { isClaimed: boolean; onClaim: () => void }) {
  const { t } = useLocalization();
  const name = usePlayer((state) => state.name);
  return (
    <li className="letter card" data-claimed={isClaimed}>
      <RedDot path={`mail/${id}`} text={t('common.new')}>
        <Icon name="mail" />
      </RedDot>
      <div className="letter-text">
        <h3>{t(`mail.${id}.subject`)}</h3>
        <p>{t(`mail.${id}.body`, { name })}</p>
      </div>
      <div className="letter-reward">
        {reward.map((stack) => (
          <Slot key={stack.goods} {...stack} />
        ))}
      </div>
      <Button disabled={isClaimed} onClick={onClaim}>
        {t(isClaimed ? 'common.claimed' : 'common.claim')}
      </Button>
    </li>
  );
}
