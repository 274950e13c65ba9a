import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { hud, loadData } from './hud.ts';
import { App } from './main-hud.tsx';
import { addGold } from './player.ts';

test('the badge lights when a potion is affordable, and goes out when it is bought', async () => {
  await loadData();
  render(<App />);
  act(() => addGold(20));
  expect(hud.redDots.get('shop')).toBe(1);

  fireEvent.click(screen.getByRole('button', { name: 'Shop' }));
  fireEvent.click(await screen.findByRole('button', { name: 'Potion: 20 gold' }));
  expect(await screen.findByText('Bought: Potion')).toBeDefined();
  expect(hud.redDots.get('shop')).toBe(0);
});
