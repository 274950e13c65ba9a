import { screen } from '@testing-library/react';
import { Fragment } from 'react';
import { expect, it } from 'vitest';
import { PanZoom } from 'visor-hud';
import { renderHud } from 'visor-hud/testing';
import 'visor-hud/styles.css';

it.each([
  ['ltr', Fragment],
  ['rtl', Fragment],
  ['ltr', 'div'],
])('gives a %s node the same width wherever it lies (%#)', (dir, Wrapper) => {
  renderHud(
    <PanZoom dir={dir} style={{ width: 300, height: 200 }}>
      <Wrapper>
        {[0, 100, 260, 900].map((start) => (
          <div key={start} style={{ position: 'absolute', insetInlineStart: start, top: start }}>
            Fire ball two
          </div>
        ))}
        <div style={{ position: 'absolute', left: 0, right: 0 }}>Banner</div>
        <div style={{ position: 'absolute', left: 900, width: 50 }}>Set width</div>
      </Wrapper>
    </PanZoom>,
  );
  const widths = screen.getAllByText('Fire ball two').map((node) => node.offsetWidth);
  expect(widths).toEqual(Array(4).fill(widths[0]));
  expect(['Banner', 'Set width'].map((text) => screen.getByText(text).offsetWidth)).toEqual([300, 50]);
});
