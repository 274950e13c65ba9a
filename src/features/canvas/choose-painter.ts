import { create2dPainter } from './painter-2d.ts';
import { createWebglPainter, releaseContext } from './painter-webgl.ts';
import { createContext2d, type Painter } from './painter.ts';

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|basic render|software/i;

/** With no `wanted`, it takes WebGL where there is a GPU. Whatever is wanted, a 2D canvas is the fallback. */
export function choosePainter(wanted: string | null | undefined, onLoss: () => void): Painter {
  return (wanted !== '2d' && tryWebgl(wanted === 'webgl')) || create2dPainter(onLoss);
}

function tryWebgl(isForced: boolean): Painter | undefined {
  const gl = document.createElement('canvas').getContext('webgl2', {
    antialias: false,
    depth: false,
    failIfMajorPerformanceCaveat: !isForced,
  });
  if (!gl) return undefined;
  // Chromium sees no performance caveat in SwiftShader. But where it also draws 2D canvases with it, WebGL is faster.
  const isWorthwhile = isForced || !isSoftware(gl) || is2dAccelerated();
  const painter = isWorthwhile ? createWebglPainter(gl) : undefined;
  if (!painter) releaseContext(gl);
  return painter;
}

function isSoftware(gl: WebGL2RenderingContext): boolean {
  const name = String(gl.getParameter(gl.RENDERER));
  // Firefox gives the name at once, and warns about the extension.
  const info = name === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info');
  return SOFTWARE_RENDERERS.test(info ? String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)) : name);
}

/** A canvas that will be read is drawn by the CPU, which smooths a curve differently from the GPU's rasteriser. */
function is2dAccelerated(): boolean {
  const [onCpu, usual] = [true, false].map((willReadFrequently) => {
    const context = createContext2d(16, 16, { willReadFrequently });
    context.arc(8, 8, 6.3, 0, 5);
    context.fill();
    return context.getImageData(0, 0, 16, 16).data.join();
  });
  return onCpu !== usual;
}
