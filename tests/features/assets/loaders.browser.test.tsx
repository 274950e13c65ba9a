import fontUrl from '@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2?url';
import { act } from '@testing-library/react';
import { AssetsProvider, createAssets, defineWindow, Image } from 'visor-hud';
import { renderHud } from 'visor-hud/testing';
import { beforeEach, expect, it, vi } from 'vitest';
import { colorsAt } from '../../support/colors-at.ts';

const [RED, BLUE, GREEN, WHITE] = ['255,0,0', '0,0,255', '0,255,0', '255,255,255'];
const blobUrl = (content, type?) => URL.createObjectURL(new Blob([content], { type }));

/** 60 by 60 and green, with a frame at (10, 10) that is 20 wide and 40 high: red above blue. */
const sheet = blobUrl(
  `<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60"><path fill="rgb(${GREEN})" d="M0 0h60v60H0z"/>
  <path fill="red" d="M10 10h20v20H10z"/><path fill="blue" d="M10 30h20v20H10z"/></svg>`,
  'image/svg+xml',
);

function silence() {
  const header = [0x46464952, 836, 0x45564157, 0x20746d66, 16, 0x10001, 8000, 8000, 0x80001, 0x61746164, 800];
  return blobUrl(new Uint32Array([...header, ...Array(200).fill(0x80808080)]), 'audio/wav');
}

function mount(ui, catalog: object = { sheet }) {
  const assets = createAssets({ catalog: catalog as never, onError() {} });
  const wrapper = ({ children }) => <AssetsProvider assets={assets}>{children}</AssetsProvider>;
  return { assets, ...renderHud(ui, { wrapper }) };
}

// Here the browser's own events update the images.
beforeEach(() => void vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false));

const stateOf = (element) => () => element.dataset.state;

it('loads only near the view, and keeps its size when it lets go', async () => {
  const { assets, getByRole, getByTestId } = mount(
    <div data-testid="list" style={{ height: 100, overflow: 'auto' }}>
      <div style={{ height: 2000 }} />
      <Image asset="sheet" alt="Far" />
      <Image asset="near" alt="Near" style={{ position: 'absolute', top: 0 }} />
    </div>,
    { sheet, near: `${sheet}#near` },
  );
  const far = getByRole('img', { name: 'Far' });
  await expect.poll(stateOf(getByRole('img', { name: 'Near' }))).toBe('done');
  expect(assets.list().map(({ key }) => key)).toEqual(['near']);

  far.scrollIntoView();
  await expect.poll(stateOf(far)).toBe('done');
  await expect.poll(() => [far.offsetWidth, far.offsetHeight]).toEqual([60, 60]);
  getByTestId('list').scrollTop = 0;
  await expect.poll(stateOf(far)).toBe('idle');
  expect([far.offsetWidth, far.offsetHeight, assets.list()[1].status]).toEqual([60, 60, 'cached']);
});

it('lets go under a full-screen page, and is back at once', async () => {
  const { hud, getByRole } = mount(<Image asset="sheet" alt="Map" height={30} />);
  const image = getByRole('img');
  await expect.poll(() => [image.offsetWidth, image.offsetHeight]).toEqual([30, 30]);
  act(
    () =>
      void hud.windows.open(
        defineWindow({ id: 'page', layer: 'page', fullscreen: true, component: () => null }),
      ),
  );
  await expect.poll(stateOf(image)).toBe('idle');
  act(() => hud.windows.closeAll());
  expect(image.dataset.state).toBe('done');
});

it('draws plain, turned and trimmed frames of a fetched atlas', async () => {
  const frame = { x: 10, y: 10, w: 20, h: 40 };
  const frames = [
    { filename: 'plain', frame },
    { filename: 'turned', frame: { ...frame, w: 40, h: 20 }, rotated: true },
    { filename: 'trimmed', frame, spriteSourceSize: { x: 20, y: 0 }, sourceSize: { w: 40, h: 40 } },
  ];
  const items = { src: blobUrl(JSON.stringify({ frames, meta: { image: sheet } })), kind: 'atlas' };
  const { getByRole } = mount(
    frames.map(({ filename }) => (
      <Image
        key={filename}
        asset={`items#${filename}`}
        alt={filename}
        width={80}
        style={{ background: 'white' }}
      />
    )),
    { items },
  );
  const corners = [
    [0.1, 0.1],
    [0.9, 0.1],
    [0.1, 0.9],
    [0.9, 0.9],
  ];
  const cornersOf = (name) => () => colorsAt(getByRole('img', { name }), corners);
  await expect.poll(stateOf(getByRole('img', { name: 'trimmed' }))).toBe('done');
  await expect.poll(cornersOf('plain')).toEqual([RED, RED, BLUE, BLUE]);
  await expect.poll(cornersOf('turned')).toEqual([RED, BLUE, RED, BLUE]);
  await expect.poll(cornersOf('trimmed')).toEqual([WHITE, RED, WHITE, BLUE]);
});

it('has a font on the page only while it is held', async () => {
  const families = () => Array.from(document.fonts, ({ family }) => family);
  const handle = createAssets({ catalog: { Title: fontUrl } }).acquire('Title');
  expect([(await handle.ready).status, families()]).toEqual(['done', ['Title']]);
  handle.release();
  expect(families()).toEqual([]);
});

it.each(['audio', 'video'])('loads %s, and unloads it on release', async (kind) => {
  const handle = createAssets({ catalog: { clip: { src: silence(), kind } } }).acquire<HTMLMediaElement>(
    'clip',
  );
  const { value } = (await handle.ready) as { value: HTMLMediaElement };
  expect([value.localName, value.duration]).toEqual([kind, 0.1]);
  handle.release();
  expect(value.readyState).toBe(value.HAVE_NOTHING);
});

it.each(['image', 'atlas', 'audio', 'font'])('fails for a broken %s', async (kind) => {
  const onError = vi.fn();
  const assets = createAssets({ catalog: { broken: { src: blobUrl('nonsense'), kind } }, onError });
  expect(await assets.acquire('broken').ready).toMatchObject({ error: { code: 'asset-failed' } });
  expect(onError).toHaveBeenCalledOnce();
});
