import { Application, BitmapFont, BitmapFontManager, BitmapText } from 'pixi.js';
import { FONT_FAMILY, HEIGHT, WIDTH } from './stage.ts';

/** An application that renders only when it is told to. */
export async function startPixi(container: HTMLElement): Promise<Application> {
  const app = new Application();
  await app.init({ width: WIDTH, height: HEIGHT, preference: 'webgl', autoStart: false });
  container.append(app.canvas);
  return app;
}

/** Draws the glyphs once, and returns the function that makes a centred text of them. */
export function installFont(fontSize: number): (text: string) => BitmapText {
  const style = { fontFamily: FONT_FAMILY, fontSize, fill: 'white' };
  BitmapFont.install({ name: 'labels', style, chars: BitmapFontManager.ALPHANUMERIC });
  return (text) => new BitmapText({ text, style: { fontFamily: 'labels', fontSize }, anchor: 0.5 });
}
