import {
  Anchor,
  defineWindow,
  ItemSlot,
  Panel,
  ProgressBar,
  RedDot,
  Select,
  Slider,
  Viewport,
  WindowPanel,
} from 'visor-hud';
import { CombatTextLayer, createCombatText, popTransition } from 'visor-hud/motion';

const Hero = defineWindow({
  id: 'hero',
  modal: true,
  transition: popTransition,
  component: () => (
    <WindowPanel title="Hero" style={{ height: 360 }}>
      <div style={{ display: 'flex', gap: 8, height: 700 }}>
        <ItemSlot label="Helmet" />
        <Viewport style={{ width: 200, height: 200 }} />
        <ItemSlot label="Boots" />
      </div>
    </WindowPanel>
  ),
});

const Directed = ({ id, children = null, ...attributes }) => (
  <div id={id} {...attributes} style={{ width: 260 }}>
    <ProgressBar aria-label="Health" value={0.25} />
    <p>
      <ProgressBar aria-label="Stamina" shape="ring" value={0.5} />
    </p>
    <Slider aria-label="Volume" defaultValue={25} style={{ width: '100%' }} />
    <Select
      aria-label="Size"
      options={[{ value: 1, label: 'Small' }]}
      defaultValue={1}
      style={{ width: 100 }}
    />
    <RedDot path="mail" variant="count">
      <button>Mail</button>
    </RedDot>
    {children}
  </div>
);

const combatText = createCombatText({
  effect: { fade: [1, 1], duration: 60 },
  effects: { crit: { fade: [1, 1], duration: 60 } },
});
const hit = () =>
  ['damage', 'crit', 'heal'].forEach((kind, index) =>
    combatText.show('-12', { x: 60 + index * 90, y: 200 }, { kind }),
  );

export const scenes = {
  directions(hud) {
    hud.redDots.set('mail', 3);
    return (
      <Panel style={{ width: 'fit-content' }}>
        <Directed id="page">
          <Directed id="island" dir="ltr">
            <Directed id="inmost" dir="rtl" />
          </Directed>
        </Directed>
      </Panel>
    );
  },
  theme: () => (
    <>
      <Panel style={{ width: 200, height: 100, margin: 30 }}>
        <button onClick={hit}>Hit</button>
      </Panel>
      <CombatTextLayer combatText={combatText} />
    </>
  ),
  corner: () => <Anchor at="bottom-right">Corner</Anchor>,
  hero: (hud) => <button onClick={() => hud.windows.open(Hero)}>Open</button>,
};
