import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, type CSSProperties, type ReactElement } from 'react';
import {
  Anchor,
  Button,
  CooldownSweep,
  defineWindow,
  Panel,
  ProgressBar,
  Select,
  Slider,
  Tabs,
  TextField,
  Toggle,
  useHud,
  WindowPanel,
} from 'visor-hud';

const STACK: CSSProperties = { display: 'grid', gap: 10 };
const QUALITIES = ['High', 'Medium', 'Low'].map((label) => ({ value: label, label }));

const GAME_SETTINGS = (
  <div style={STACK}>
    <TextField label="Hero" defaultValue="Wren" />
    <TextField label="Guild" placeholder="Search by name" error="No guild has that name." />
    <Select label="Quality" options={QUALITIES} />
    <Slider label="Volume" defaultValue={70} step={5} format={(value) => `${value}%`} />
    <Toggle label="Damage numbers" defaultChecked />
    <Toggle label="Screen shake" />
  </div>
);

const Settings = defineWindow({
  id: 'settings',
  component: ({ win }) => (
    <WindowPanel
      title="Settings"
      draggable
      style={{ width: 480 }}
      footer={
        <>
          <Button variant="danger">Reset</Button>
          <Button disabled>Undo</Button>
          <Button>Apply</Button>
          <Button variant="primary" onClick={() => win.close()}>
            Done
          </Button>
        </>
      }
    >
      <Tabs
        aria-label="Settings"
        tabs={[
          { value: 'game', label: 'Game', content: GAME_SETTINGS },
          { value: 'controls', label: 'Controls', content: <Toggle label="Invert the stick" /> },
          { value: 'online', label: 'Online', disabled: true },
        ]}
      />
    </WindowPanel>
  ),
});

function Vitals(): ReactElement {
  const red = { '--hud-bar-color': 'var(--hud-danger)' } as CSSProperties;
  return (
    <Anchor at="top-left" offset={24}>
      <Panel style={{ ...STACK, width: 260 }}>
        <ProgressBar aria-label="Health" value={72} max={100} style={red}>
          72
        </ProgressBar>
        <ProgressBar aria-label="Experience" value={0.4} />
        <div style={{ display: 'flex', gap: 8 }}>
          <Button>
            Dash <CooldownSweep remaining={0.35} />
          </Button>
          <Button busy>Trade</Button>
        </div>
      </Panel>
    </Anchor>
  );
}

const meta = {
  title: 'Theme',
  tags: ['!autodocs'],
  render: function Story() {
    const { windows } = useHud();
    useEffect(() => void windows.open(Settings), [windows]);
    return <Vitals />;
  },
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

/** Switch the theme and the direction in the toolbar. */
export const Everything: Story = {};
