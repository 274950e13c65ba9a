import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { createHud, defineWindow, enableNavigation, UIStack } from 'visor-hud';
import 'visor-hud/styles.css';
import start from '#engine';
import { createProbe } from '../../features/input/arena/probe.ts';
import { at, did } from '../../features/input/arena/windows.tsx';
import { Drags } from './drags.tsx';
import { COMBOBOXES, POPUPS } from './popups.tsx';

const query = new URLSearchParams(location.search);
const Popup = { ...POPUPS, ...COMBOBOXES }[query.get('popup')];
const component = () => (
  <div style={{ ...at(200, 100, 400, 400), background: 'navy' }}>
    {Popup ? <Popup /> : <Drags />}
    <button style={at(10, 300, 80, 30)} onPointerDown={() => did('down')} onClick={() => did('ok')}>
      OK
    </button>
    <input type="range" aria-label="Amount" style={at(200, 300, 100, 30)} onChange={() => did('slid')} />
  </div>
);
const Alert = () => (
  <div style={{ ...at(100, 50, 400, 400), background: 'maroon' }}>
    <button>Quit</button>
    <button data-autofocus>Stay</button>
  </div>
);
const hud = createHud({
  windows: [
    defineWindow({ id: 'modal', modal: true, closeOnBackdrop: true, component }),
    defineWindow({ id: 'panel', component }),
    defineWindow({ id: 'alert', modal: true, layer: 'system', component: Alert }),
  ],
});
const probe = createProbe();
const game = Object.assign(probe, await start(hud, document.getElementById('game'), probe));

function connect() {
  game.connect();
  enableNavigation(hud);
  const root = createRoot(document.getElementById('hud'));
  const Main = Popup ?? Drags;
  flushSync(() => root.render(<UIStack hud={hud}>{!query.has('window') && <Main />}</UIStack>));
}

Object.assign(window, { hud, game, connect, did: [] });
