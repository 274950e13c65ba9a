import { fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode } from 'react';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createHotkeys, defineWindow, enableNavigation } from 'visor-hud';
import { RichText, Typewriter } from 'visor-hud/i18n';
import { plugGamepad, renderHud } from 'visor-hud/testing';
import { mountLocalized } from './mount.tsx';

describe('<RichText>', () => {
  const draw = (text, props?) => render(<RichText {...props}>{text}</RichText>).container.firstChild;

  it('draws the tags, with no provider', () => {
    expect(draw('A [b]rare[/b][br]<i>gem</i>').innerHTML).toBe('A <b>rare</b><br><i>gem</i>');
  });

  it.each([
    '<script>alert(1)</script>',
    '<img src=x onerror=alert(1)/>',
    '[url=x]y[/url] [constructor]z[/constructor]',
    'Press [E] [b]',
    '{{name}} {0} $t(key) &amp;',
  ])('shows %s as typed', (text) => {
    const element = draw(text);
    expect([element.textContent, element.children.length]).toEqual([text, 0]);
  });

  it('takes no marker and no direction control from the string', () => {
    expect(draw('\uFDE0#value=x\uFDE1\uFDE2').textContent).toBe('\uFFFD#value=x\uFFFD\uFFFD');
    expect(draw('a\u202Eb').textContent).toBe('\u2068a\u202Eb\u2069');
  });

  it('keeps values as text, and draws only the tags that are allowed', () => {
    const element = draw('[b]{{name}}[/b] [size=999]hi[/size]', {
      values: { name: '[b]x[/b]' },
      allow: ['b'],
    });
    expect(element.innerHTML).toBe('<b>[b]x[/b]</b> [size=999]hi[/size]');
  });

  it("uses the provider's tags", () => {
    const tags = { item: (children, id) => <q id={id}>{children}</q> };
    const { content } = mountLocalized(<RichText>[item=axe]Axe[/item]</RichText>, {}, tags);
    expect(content.firstChild.innerHTML).toBe('<q id="axe">Axe</q>');
  });

  it('draws a string that is nested very deep, or full of stray closing tags', () => {
    const element = draw(`${'[b]'.repeat(20_000)}x${'[/b]'.repeat(20_000)}y`);
    expect([element.querySelectorAll('b').length, element.lastChild.nodeValue]).toEqual([32, 'y']);
    const strays = '[b]'.repeat(50_000) + '[/i]'.repeat(50_000);
    expect(draw(strays).textContent).toBe(strays);
  });

  it('draws nothing for null, and refuses several children', () => {
    expect(draw(null).textContent).toBe('');
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(() => draw(['Hi ', 'Ada'])).toThrow(/takes one string/);
  });
});

describe('<Typewriter>', () => {
  const states = () =>
    Array.from(document.querySelectorAll('[data-hud-typewriter]'), (it) => it.dataset.state);

  it('types whole graphemes at its speed, then completes once and lets the loop sleep', () => {
    const [onType, onComplete] = [vi.fn(), vi.fn()];
    const { time } = renderHud(
      <Typewriter speed={10} onType={onType} onComplete={onComplete}>
        <RichText>{'e\u0301[b]👩🏽‍🚀[/b]🇯🇵'}</RichText>
      </Typewriter>,
      { wrapper: StrictMode },
    );
    for (let step = 0; step < 8; step++) time.advance(50);
    expect(onType.mock.calls.flat()).toEqual(['e\u0301', '👩🏽‍🚀', '🇯🇵']);
    expect([onComplete.mock.calls.length, states(), time.pending().frames]).toEqual([1, ['complete'], 0]);
  });

  it('starts again for another text, and not for another render', () => {
    const { time, rerender } = renderHud(<Typewriter>One</Typewriter>);
    time.advance(1000);
    rerender(<Typewriter className="other">One</Typewriter>);
    expect(states()).toEqual(['complete']);
    rerender(<Typewriter>Two</Typewriter>);
    expect(states()).toEqual(['typing']);
    time.advance(1000);
    expect(states()).toEqual(['complete']);
  });

  it.each([
    ['under reduced motion', { 'data-hud-reduced-motion': 'true' }],
    ['at an infinite speed', { speed: Infinity }],
  ])('shows each text at once %s', (_, props) => {
    const onComplete = vi.fn();
    const line = (text) => (
      <Typewriter {...props} onComplete={onComplete}>
        {text}
      </Typewriter>
    );
    renderHud(line('One'), { wrapper: StrictMode }).rerender(line('Two'));
    expect([states(), onComplete.mock.calls.length]).toEqual([['complete'], 2]);
  });

  it.each(['mouse', 'Enter', 'Space', 'hotkey', 'pad'])(
    'takes the first press by %s for all texts, and not the second',
    async (device) => {
      const goOn = vi.fn();
      const { hud, run } = renderHud();
      enableNavigation(hud);
      createHotkeys(hud, { talk: { key: 'KeyE' } }).on('talk', goOn, { always: true });
      const pad = plugGamepad(hud);
      onTestFinished(pad.unplug);
      const component = () => (
        <>
          <Typewriter>Well met.</Typewriter>
          <Typewriter>Stay a while.</Typewriter>
          <button onClick={goOn}>Go on</button>
        </>
      );
      await run(() => hud.windows.open(defineWindow({ id: 'talk', modal: true, component })));
      const press = {
        mouse: () => userEvent.click(screen.getByText('Go on')),
        Enter: () => userEvent.keyboard('{Enter}'),
        Space: () => userEvent.keyboard(' '),
        hotkey: () => userEvent.keyboard('e'),
        pad: () => pad.tap('A'),
      }[device];

      await press();
      expect([states(), goOn.mock.calls.length]).toEqual([['complete', 'complete'], 0]);
      await press();
      expect(goOn).toHaveBeenCalledOnce();
    },
  );

  it.each([
    ['complete', 'complete', true],
    ['share', 'complete', false],
    ['ignore', 'typing', false],
  ])('with press="%s", a key leaves it %s', (press, state, isConsumed) => {
    renderHud(<Typewriter press={press}>Well met.</Typewriter>);
    const isCancelled = !fireEvent.keyDown(document.body, { key: 'w', code: 'KeyW' });
    expect([states(), isCancelled]).toEqual([[state], isConsumed]);
  });

  it('leaves presses to a modal over it, and waits under a full-screen page', async () => {
    const onClick = vi.fn();
    const { hud, run, time } = renderHud(<Typewriter>Well met.</Typewriter>);
    const component = () => <button onClick={onClick}>Retry</button>;
    await run(() => hud.windows.open(defineWindow({ id: 'page', fullscreen: true, component })));
    await userEvent.click(screen.getByText('Retry'));
    await run(() => time.advance(5000));
    await run(() => hud.windows.closeAll());
    expect([states(), onClick.mock.calls.length]).toEqual([['typing'], 1]);
  });

  it('refuses a speed of 0', () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(() => renderHud(<Typewriter speed={0} />)).toThrow(/characters a second/);
  });
});
