import Phaser from 'phaser';
import type { DrawingScene, DrawingWork } from '../../../harness/row.ts';
import { FONT_FAMILY, HEIGHT, WIDTH } from '../stage.ts';
import { BAR, createHorde, NAME, type Listener } from './scene.ts';

const GLYPHS = ' 0123456789GObcilnor';
const CELL = 16;

/** A bitmap font and a white frame in one texture, so that Phaser draws everything in one batch. */
function installAtlas({ textures, cache }: Phaser.Scene): void {
  const texture = textures.createCanvas('atlas', CELL * (GLYPHS.length + 1), CELL)!;
  const { context } = texture;
  Object.assign(context, { font: `${NAME.size}px ${FONT_FAMILY}`, fillStyle: 'white' });
  const chars = Array.from(GLYPHS, (glyph, index) => {
    context.fillText(glyph, index * CELL, NAME.size);
    const width = Math.round(context.measureText(glyph).width);
    const box = `x="${index * CELL}" y="0" width="${width}" height="${CELL}"`;
    return `<char id="${glyph.charCodeAt(0)}" ${box} xoffset="0" yoffset="0" xadvance="${width}"/>`;
  });
  context.fillRect(GLYPHS.length * CELL, 0, CELL, CELL);
  texture.refresh();
  const xml = `<font><info face="names" size="${NAME.size}"/><common lineHeight="${CELL}"/>${chars.join('')}</font>`;
  const description = new DOMParser().parseFromString(xml, 'text/xml');
  const data = Phaser.GameObjects.BitmapText.ParseXMLBitmapFont(description, texture.get());
  cache.bitmapFont.add('names', { data, texture: 'atlas', frame: '__BASE' });
  texture.add('white', 0, GLYPHS.length * CELL + 4, 4, 8, 8);
}

export default async function mount(container: HTMLElement, scene: DrawingScene): Promise<DrawingWork> {
  const { units, update } = createHorde(scene);
  const stage = await new Promise<Phaser.Scene>((resolve) => {
    function create(this: Phaser.Scene): void {
      resolve(this);
    }
    const quiet = { banner: false, audio: { noAudio: true } };
    new Phaser.Game({ parent: container, width: WIDTH, height: HEIGHT, scene: { create }, ...quiet });
  });
  const { add, game } = stage;
  game.loop.sleep();
  installAtlas(stage);
  const createBar = (color: string): Phaser.GameObjects.Image =>
    add
      .image(0, 0, 'atlas', 'white')
      .setOrigin(0, 0.5)
      .setDisplaySize(BAR.width, BAR.height)
      .setTint(Phaser.Display.Color.HexStringToColor(color).color);

  // No containers, which cost Phaser a matrix for each child.
  const plates = units.map((unit) => ({
    name: add.bitmapText(0, 0, 'names', unit.name).setOrigin(0.5),
    track: createBar(BAR.track),
    fill: createBar(BAR.color),
  }));
  const listener: Listener = {
    onHealth: ({ health }, index) => (plates[index]!.fill.displayWidth = BAR.width * health),
    onName: ({ name }, index) => plates[index]!.name.setText(name),
  };

  return {
    step(frame) {
      update(frame, listener);
      plates.forEach(({ name, track, fill }, index) => {
        const { x, y } = units[index]!.position;
        name.setPosition(x, y + NAME.y);
        track.setPosition(x - BAR.width / 2, y);
        fill.setPosition(x - BAR.width / 2, y);
      });
      game.step(performance.now(), 1000 / 60);
    },
  };
}
