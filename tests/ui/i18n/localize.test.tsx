import { act, fireEvent, screen } from '@testing-library/react';
import { createRef } from 'react';
import {
  AssetsProvider,
  Button,
  createAssets,
  Image,
  ItemSlot,
  Select,
  Popover,
  Slider,
  TextField,
  Toggle,
  Tooltip,
} from 'visor-hud';
import { Localize, Phrase } from 'visor-hud/i18n';
import { expect, it, vi } from 'vitest';
import { mountLocalized } from './mount.tsx';

const builtIn = {
  en: { k: 'K', rich: '[b]{{n}}[/b]' },
  fr: { k: 'Ké', Save: 'Garder', 'Your name': 'Ton nom' },
};
const show = (ui, language = 'en') => mountLocalized(ui, { builtIn, systemLanguages: [language] });

it.each([
  ['<p>K</p>', () => <p>old</p>],
  ['<img src="K">', () => <img />],
  ['<input placeholder="K">', () => <input />],
  ['<textarea placeholder="K"></textarea>', () => <textarea />],
  ['<input type="submit" value="K">', () => <input type="submit" />],
  ['<input aria-label="K" type="checkbox">', () => <input type="checkbox" />],
  [
    '<button aria-label="K"><i></i></button>',
    () => (
      <button>
        <i />
      </button>
    ),
  ],
  [
    '<button><i></i> K</button>',
    () => (
      <button>
        <i /> old
      </button>
    ),
  ],
])('makes %s', (html, element) => {
  // As nodes, since React 18 and 19 write attributes in different orders.
  const parse = (innerHTML) => Object.assign(document.createElement('div'), { innerHTML });
  expect(parse(show(<Localize id="k">{element()}</Localize>).content.innerHTML)).toEqual(parse(html));
});

it('draws rich text as content, and leaves its tags out of attributes and options', () => {
  const { content } = show(
    <>
      <Localize id="rich" title="rich" values={{ n: 1 }}>
        <p />
      </Localize>
      <Localize id="rich" values={{ n: 2 }}>
        <option />
      </Localize>
      <Localize id="k" into="data-tip">
        <p />
      </Localize>
    </>,
  );
  expect(content.innerHTML).toBe('<p title="1"><b>1</b></p><option>2</option><p data-tip="K"></p>');
});

it('takes what is written for phrases when it has no key', () => {
  const { content } = show(
    <>
      <Localize>
        <button title="Save">
          <i /> Save
        </button>
      </Localize>
      <Localize>
        <input placeholder="Your name" defaultValue="Save" />
      </Localize>
    </>,
    'fr',
  );
  expect(content.innerHTML).toBe(
    '<button title="Garder"><i></i> Garder</button><input placeholder="Ton nom" value="Save">',
  );
});

it('follows a switch on the same element, with its ref', async () => {
  const ref = createRef<HTMLInputElement>();
  const { l10n } = show(
    <Localize id="k">
      <input ref={ref} />
    </Localize>,
  );
  const input = ref.current;
  await act(() => l10n.setLanguage('fr'));
  expect(input).toBeInTheDocument();
  expect(input.placeholder).toBe('Ké');
});

it('refuses bare text', () => {
  expect(() => show(<Localize>{'text' as never}</Localize>)).toThrow('use <Phrase>');
});

it.each([
  ['TextField', () => <TextField />, () => screen.getByPlaceholderText('K')],
  ['Toggle', () => <Toggle />, () => screen.getByRole('switch', { name: 'K' })],
  ['Slider', () => <Slider />, () => screen.getByRole('slider', { name: 'K' })],
  ['Select', () => <Select options={[]} />, () => screen.getByRole('combobox', { name: 'K' })],
  ['ItemSlot', () => <ItemSlot label="" />, () => screen.getByRole('button', { name: 'K' })],
  ['Button', () => <Button />, () => screen.getByRole('button', { name: 'K' })],
  ['Image', () => <Image asset={undefined} alt="" eager />, () => screen.getByRole('img', { name: 'K' })],
])('fills what a %s mainly says', (_, widget, find) => {
  show(
    <AssetsProvider assets={createAssets({ catalog: {} })}>
      <Localize id="k">{widget()}</Localize>
    </AssetsProvider>,
  );
  expect(find()).toBeInTheDocument();
});

it("fills a tooltip around it or inside it, and keeps the element's own handlers", () => {
  const onEnter = vi.fn();
  const { time } = show(
    <Localize id="rich" values={{ n: 1 }}>
      <Tooltip content="">
        <Localize id="k">
          <button onPointerEnter={onEnter} />
        </Localize>
      </Tooltip>
    </Localize>,
  );
  fireEvent.pointerEnter(screen.getByText('K'));
  time.advance(350);
  expect(screen.getByRole('tooltip').innerHTML).toBe('<b>1</b>');
  expect(onEnter).toHaveBeenCalledOnce();
});

it('passes what a popover adds on to its element, and takes none of it for a key', () => {
  show(
    <Popover content="Card">
      <Localize title="k">
        <span>Sword</span>
      </Localize>
    </Popover>,
  );
  const trigger = screen.getByRole('button', { name: 'Sword' });
  fireEvent.click(trigger);
  expect([trigger.title, trigger.tabIndex, trigger.getAttribute('aria-expanded')]).toEqual(['K', 0, 'true']);
});

it('asks for "into" where it would have to guess', () => {
  const Badge = ({ caption = '' }) => <i>{caption}</i>;
  expect(() =>
    show(
      <Localize id="k">
        <Badge />
      </Localize>,
    ),
  ).toThrow('into="label"');
  expect(() =>
    show(
      <Localize id="k">
        <hr />
      </Localize>,
    ),
  ).toThrow('into="label"');
  Badge.mainText = 'caption';
  expect(
    show(
      <Localize id="k">
        <Badge />
      </Localize>,
    ).content.innerHTML,
  ).toBe('<i>K</i>');
});

it("takes a field's label for a phrase", () => {
  show(
    <Localize>
      <TextField label="Your name" placeholder="Save" />
    </Localize>,
    'fr',
  );
  expect(screen.getByLabelText('Ton nom')).toHaveAttribute('placeholder', 'Garder');
});

it('refuses a phrase that is made of several pieces', () => {
  expect(() => show(<Phrase>{['Hi ', 'Ada'] as never}</Phrase>)).toThrow('Pass what varies as values');
});
