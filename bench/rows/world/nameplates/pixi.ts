import { Container, Sprite, Texture } from 'pixi.js';
import type { DrawingScene, DrawingWork } from '../../../harness/row.ts';
import { installFont, startPixi } from '../pixi-stage.ts';
import { BAR, createHorde, NAME, type Listener } from './scene.ts';

export default async function mount(container: HTMLElement, scene: DrawingScene): Promise<DrawingWork> {
  const { units, update } = createHorde(scene);
  const app = await startPixi(container);
  const createText = installFont(NAME.size);
  const { width, height } = BAR;
  const createBar = (tint: string): Sprite =>
    new Sprite({ texture: Texture.WHITE, tint, width, height, x: -width / 2, y: -height / 2 });

  const plates = units.map((unit) => {
    const [name, fill] = [createText(unit.name), createBar(BAR.color)];
    name.y = NAME.y;
    const group = app.stage.addChild(new Container({ children: [name, createBar(BAR.track), fill] }));
    return { group, name, fill };
  });
  const listener: Listener = {
    onHealth: ({ health }, index) => (plates[index]!.fill.width = width * health),
    onName: ({ name }, index) => (plates[index]!.name.text = name),
  };

  return {
    step(frame) {
      update(frame, listener);
      plates.forEach(({ group }, index) => group.position.copyFrom(units[index]!.position));
      app.render();
    },
  };
}
