import { createAtlasTexture } from './atlas-texture.ts';
import { ATLAS_SIZE, type Painter } from './painter.ts';
import { FLOATS_PER_QUAD } from './quads.ts';

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec2 origin;
layout(location = 1) in vec4 matrix;
layout(location = 2) in vec4 rect;
layout(location = 3) in float opacity;
uniform vec2 screen;
uniform vec2 atlasSize;
out vec2 uv;
out float alpha;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * rect.zw;
  vec2 position = (origin + matrix.xy * corner.x + matrix.zw * corner.y) / screen;
  gl_Position = vec4(position.x * 2.0 - 1.0, 1.0 - position.y * 2.0, 0.0, 1.0);
  uv = (rect.xy + corner) / atlasSize;
  alpha = opacity;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D atlas;
in vec2 uv;
in float alpha;
out vec4 color;
void main() {
  color = texture(atlas, uv) * alpha;
}`;

/** The floats of each of the vertex shader's inputs. */
const ATTRIBUTE_SIZES = [2, 4, 4, 1];

/** Draws all quads with one instanced call. Returns nothing if the device cannot run the shaders. */
export function createWebglPainter(gl: WebGL2RenderingContext): Painter | undefined {
  const program = linkProgram(gl);
  if (!program) return undefined;
  const canvas = gl.canvas as HTMLCanvasElement;
  const screen = gl.getUniformLocation(program, 'screen');
  const atlasSize = gl.getUniformLocation(program, 'atlasSize');
  const atlas = createAtlasTexture(gl, (height) => gl.uniform2f(atlasSize, ATLAS_SIZE, height));
  let bufferLength = 0;

  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  let offset = 0;
  ATTRIBUTE_SIZES.forEach((size, location) => {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, size, gl.FLOAT, false, FLOATS_PER_QUAD * 4, offset * 4);
    gl.vertexAttribDivisor(location, 1);
    offset += size;
  });
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

  return {
    kind: 'webgl',
    canvas,
    store: atlas.store,
    paint({ data, length }) {
      atlas.flush();
      if (bufferLength < length) {
        bufferLength = data.length;
        gl.bufferData(gl.ARRAY_BUFFER, data.byteLength, gl.DYNAMIC_DRAW);
      }
      gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
      gl.uniform2f(screen, canvas.width, canvas.height);
      gl.clear(gl.COLOR_BUFFER_BIT);
      if (length === 0) return;
      gl.bufferSubData(gl.ARRAY_BUFFER, 0, data, 0, length);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, length / FLOATS_PER_QUAD);
    },
    dispose: () => releaseContext(gl),
  };
}

/** A page may have only about 16 contexts, and the oldest, which is the game's, is the one that a browser drops. */
export function releaseContext(gl: WebGL2RenderingContext): void {
  gl.getExtension('WEBGL_lose_context')?.loseContext();
}

function linkProgram(gl: WebGL2RenderingContext): WebGLProgram | undefined {
  const program = gl.createProgram();
  for (const type of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
    const shader = gl.createShader(type);
    if (!shader) return undefined;
    gl.shaderSource(shader, type === gl.VERTEX_SHADER ? VERTEX_SHADER : FRAGMENT_SHADER);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return gl.getProgramParameter(program, gl.LINK_STATUS) ? program : undefined;
}
