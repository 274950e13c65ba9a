// The uses of features that one of the oldest browsers lacks, by their path in MDN's data, and why each is safe.

/** In any file. A path also covers the features below it. */
export const HARMLESS = [
  // Appearance and scrolling comfort: a browser that ignores them shows a usable HUD.
  'css.properties.scrollbar-color',
  'css.properties.scrollbar-gutter',
  'css.properties.scrollbar-width',
  'css.properties.overscroll-behavior',
  // Safari has neither forced colours nor scroll anchoring, so there is nothing to turn off.
  'css.at-rules.media.forced-colors',
  'css.properties.forced-color-adjust',
  'css.properties.overflow-anchor',
  // Safari draws it without rounded corners.
  'css.properties.outline',
  // They work in grid and flex containers, which is where they are used.
  'css.properties.align-content.start',
  'css.properties.place-content.start',
  // Every browser has it. MDN notes that Safari does not contain quotes.
  'css.properties.contain.style',
  // Every browser has it. MDN notes a fault of Firefox on Linux.
  'api.KeyboardEvent.repeat',
];

export const IN_SOURCE = {
  'src/features/layout/world-anchor.css': {
    'css.properties.translate': 'world-pin.ts falls back to `transform`',
  },
  'src/features/live/live.css': {
    'css.properties.scale': '`@supports not` falls back to `transform`',
    'css.properties.paint-order': 'text-outline.css falls back to shadows',
  },
  'src/features/live/paint-gauge.ts': { 'css.properties.scale': 'it falls back to `transform`' },
  'src/features/red-dots/red-dot.css': {
    'css.properties.translate': '`@supports not` falls back to `transform`',
    'css.properties.scale': '`@supports not` falls back to `transform`',
  },
  'src/features/canvas/choose-painter.ts': {
    'api.HTMLCanvasElement.getContext.2d_context.options_willReadFrequently_parameter':
      'without it, software WebGL is never chosen',
    'api.XRWebGLLayer.antialias': "it is WebGL's option of the same name",
  },
  'src/features/canvas/painter-2d.ts': {
    'api.HTMLCanvasElement.contextrestored_event': 'a browser without it does not lose 2D contexts',
    'api.HTMLCanvasElement.getContext.2d_context.options_willReadFrequently_parameter': 'it is a hint',
  },
  'src/features/canvas/atlas-texture.ts': {
    'api.HTMLCanvasElement.getContext.2d_context.options_willReadFrequently_parameter': 'it is a hint',
  },
  'src/ui/world/minimap/ground-painter.ts': {
    'api.CanvasRenderingContext2D.imageSmoothingQuality': 'it is a hint',
    'api.HTMLCanvasElement.contextrestored_event':
      'a browser without it does not drop the pixels of a 2D canvas',
  },
  'src/ui/world/markers/icon.ts': { 'api.CanvasRenderingContext2D.imageSmoothingQuality': 'it is a hint' },
  'src/ui/widgets/pan-zoom/pan-zoom.css': {
    'css.properties.contain-intrinsic-size': 'it only sizes a view that the game has given no height',
  },
  'src/ui/widgets/overlay/inherit-theme.ts': {
    'api.Element.computedStyleMap': 'without it, the computed style lists the custom properties',
    'api.StylePropertyMapReadOnly.keys': 'it is called only on the result of `computedStyleMap`',
  },
  'src/ui/widgets/virtual/virtual.css': {
    'css.properties.contain-intrinsic-size': 'it only sizes a list that the game has given no height',
  },
  'src/features/assets/react/watch-nearness.ts': {
    'api.IntersectionObserver.scrollMargin':
      'without it, a picture in a list loads when it scrolls into view',
  },
  'src/features/input/gamepad-router.ts': {
    'api.GamepadButton.touched': 'it is set on an object of our own',
    'api.Gamepad.vibrationActuator': 'it is only passed on',
  },
  'src/integrations/devtools/inspector-panel.tsx': {
    'css.properties.zoom': 'without it, the inspector is scaled with the HUD',
  },
  'demo/page.css': { 'css.properties.accent-color': 'it only colours the loading bar' },
  'demo/game/load-scene.ts': {
    'api.HTMLCanvasElement.getContext.2d_context.options_willReadFrequently_parameter': 'it is a hint',
  },
};

/** In the parts of dependencies and peers that Visor uses. React states its own support. */
export const IN_DEPENDENCIES = {
  '@floating-ui+utils.js': {
    'css.selectors.modal': 'it is in a `try`',
    'css.selectors.popover-open': 'it is in a `try`',
  },
  'i18next.js': { 'javascript.builtins.Intl.Locale.getTextInfo': 'it is tested for' },
  'motion-dom.js': { 'api.ScrollTimeline': 'it is tested for' },
};
