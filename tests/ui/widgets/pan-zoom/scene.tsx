import { defineWindow, PanZoom } from 'visor-hud';
import { at, did } from '../../../features/input/arena/windows.tsx';

/** 11 by 11 nodes of 60 pixels, 140 apart: 1,460 pixels each way, with node 5,5 in the centre. */
const nodes = Array.from({ length: 121 }, (_, index) => {
  const [column, row] = [index % 11, Math.floor(index / 11)];
  const name = `${column},${row}`;
  return (
    <button key={name} style={at(column * 140, row * 140, 60, 60)} onClick={() => did(name)}>
      {name}
    </button>
  );
});

function Tree({ isMap = false, ...props }) {
  return (
    <>
      <PanZoom
        aria-label="Tree"
        controlsRef={(tree) => void (window.tree = tree)}
        style={at(50, 20, 400, 300)}
        {...props}
      >
        {isMap ? <div style={{ width: 600, height: 600 }} /> : nodes}
      </PanZoom>
      <button style={at(460, 150, 80, 40)}>Close</button>
    </>
  );
}

export const windows = [
  defineWindow({ id: 'tree', modal: true, component: Tree }),
  defineWindow({ id: 'panel', component: Tree }),
];

export const Scene = () => null;
