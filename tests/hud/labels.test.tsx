import { act, render, screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { createHud, showConfirm, UIStack } from 'visor-hud';
import { createLocalization, LocalizationProvider, Text } from 'visor-hud/i18n';

function setUp() {
  const l10n = createLocalization({
    defaultLanguage: 'en',
    systemLanguages: ['en'],
    storage: { getItem: () => null, setItem() {}, removeItem() {} },
    builtIn: { en: { yes: 'Aye', no: 'Nay' }, de: { yes: 'Ja', no: 'Nein' } },
  });
  return { l10n, hud: createHud(), labels: { ok: () => l10n.t('yes'), cancel: () => l10n.t('no') } };
}

const ask = (hud, props = {}) => act(async () => void showConfirm(hud, { title: 'Sell?', ...props }));
const buttons = () => screen.getAllByRole('button').map((button) => button.textContent);

describe('labels', () => {
  it.each([
    ['around', (provide, stack) => provide(stack(), { element: null })],
    ['inside', (provide, stack) => stack(provide(null, { local: true }))],
    [
      'beside',
      (provide, stack) => (
        <>
          {provide()}
          {stack()}
        </>
      ),
    ],
  ])('follow the language in an open popup, with the provider %s <UIStack>', async (_, arrange) => {
    const { l10n, hud, labels } = setUp();
    render(
      arrange(
        (children, props) => (
          <LocalizationProvider localization={l10n} {...props}>
            {children}
          </LocalizationProvider>
        ),
        (children) => (
          <UIStack hud={hud} labels={labels}>
            {children}
          </UIStack>
        ),
      ),
    );
    await ask(hud);
    expect(buttons()).toEqual(['Nay', 'Aye']);
    await act(() => l10n.setLanguage('de'));
    expect(buttons()).toEqual(['Nein', 'Ja']);
  });

  it('may be elements, and are English where none is given', async () => {
    const { l10n, hud } = setUp();
    render(
      <LocalizationProvider localization={l10n}>
        <UIStack hud={hud} labels={{ ok: <Text id="yes" /> }} />
      </LocalizationProvider>,
    );
    await ask(hud);
    await act(() => l10n.setLanguage('de'));
    expect(buttons()).toEqual(['Cancel', 'Ja']);
  });

  it("give way to a call's own word", async () => {
    const { hud } = setUp();
    render(<UIStack hud={hud} labels={{ ok: 'Yes', cancel: 'No' }} />);
    await ask(hud, { confirmLabel: 'Sell' });
    expect(buttons()).toEqual(['No', 'Sell']);
  });
});
