import type { Meta, StoryObj } from '@storybook/react-vite';
import { addDays, format, setHours, startOfDay } from 'date-fns';
import { useState, type ReactElement } from 'react';
import { expect, fn, waitFor } from 'storybook/test';
import { Countdown, useEventPhase, useGameDay, useHud, useNextReset, useServerTime } from 'visor-hud';
import { inPanel } from './support/frames.tsx';

const SECOND = 1000;
const HOUR = 3600 * SECOND;

/** An instant `delay` milliseconds after mounting. */
function useInstantIn(delay: number): number {
  const { clock } = useHud();
  const [start] = useState(clock.now);
  return start + delay;
}

function DailyReward(): ReactElement {
  return (
    <p>
      Game day {useGameDay()}. The next reward comes in <Countdown until={useNextReset('day')} />
    </p>
  );
}

function Raid(): ReactElement {
  const startsAt = useInstantIn(SECOND);
  const endsAt = startsAt + 90 * SECOND;
  const phase = useEventPhase({ startsAt, endsAt });
  if (phase === 'over') return <p>The raid is over</p>;
  return (
    <p>
      {phase === 'before' ? 'The raid starts in' : 'The raid ends in'}{' '}
      <Countdown until={phase === 'before' ? startsAt : endsAt} format="minutes" />
    </p>
  );
}

function TomorrowEvening(): ReactElement {
  const today = useHud().calendar.toDate(useServerTime(60 * SECOND));
  const startsAt = setHours(startOfDay(addDays(today, 1)), 20);
  return (
    <p>
      The siege on {format(startsAt, "EEEE 'at' HH:mm O")} starts in <Countdown until={startsAt} />
    </p>
  );
}

export default {
  title: 'Live values/Countdown',
  component: Countdown,
  decorators: [inPanel],
  args: { format: 'auto' },
  argTypes: { locale: { control: 'inline-radio', options: ['en', 'zh-Hans', 'ja', 'de', 'ru'] } },
  render: function Story(args) {
    return <Countdown {...args} until={useInstantIn(1.5 * HOUR)} />;
  },
} satisfies Meta<typeof Countdown>;

type Story = StoryObj<typeof Countdown>;

export const Hours: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByRole('timer')).toHaveTextContent(/^01:(30|29):\d\d$/);
  },
};

export const DaysInChinese: Story = {
  args: { locale: 'zh-Hans' },
  render: function Story(args) {
    return <Countdown {...args} until={useInstantIn(51.5 * HOUR)} />;
  },
  async play({ canvas }) {
    await expect(await canvas.findByRole('timer')).toHaveTextContent('2天3小时');
  },
};

export const Ending: Story = {
  args: { onEnd: fn() },
  render: function Story(args) {
    return <Countdown {...args} until={useInstantIn(SECOND)} />;
  },
  async play({ args, canvas }) {
    await waitFor(() => expect(args.onEnd).toHaveBeenCalledOnce(), { timeout: 10 * SECOND });
    await expect(canvas.getByRole('timer')).toHaveTextContent('00:00:00');
  },
};

export const ToTheDailyReset: Story = {
  parameters: { hud: { calendar: { zone: 'Asia/Shanghai', resetHour: 5 } } },
  render: () => <DailyReward />,
};

/** date-fns calculates in the game's zone, and the countdown takes its result. */
export const WithDateFns: Story = {
  parameters: { hud: { calendar: { zone: 'Asia/Shanghai' } } },
  render: () => <TomorrowEvening />,
  async play({ canvas }) {
    await expect(await canvas.findByText(/at 20:00 GMT\+8/)).toBeVisible();
  },
};

export const TimedEvent: Story = {
  render: () => <Raid />,
  async play({ canvas }) {
    await expect(await canvas.findByText(/ends in/, {}, { timeout: 10 * SECOND })).toBeVisible();
  },
};
