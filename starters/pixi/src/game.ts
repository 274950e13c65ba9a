import { Application, Container, Graphics } from 'pixi.js';
import { connectPixi } from 'visor-hud/engines';
import { collectGem, gem } from './gem.ts';
import { hud } from './hud.ts';

export async function startGame(parent: HTMLElement) {
  const app = new Application();
  await app.init({
    resizeTo: parent,
    background: '#16212e',
    antialias: true,
    resolution: devicePixelRatio,
    autoDensity: true,
  });
  parent.append(app.canvas);

  const world = app.stage.addChild(new Container());
  const shape = world.addChild(new Graphics().rect(-22, -22, 44, 44).fill(0x5fd6c8));
  shape.eventMode = 'static';
  shape.on('pointerdown', collectGem);
  app.ticker.add(({ deltaMS }) => {
    world.position.set(app.screen.width / 2, app.screen.height / 2);
    shape.position.copyFrom(gem);
    shape.rotation += deltaMS / 1000;
  });

  connectPixi(hud, app, { world });
}
