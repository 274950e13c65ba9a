/** Marks the control that a spotlight gives focus to. Its tooltip does not open for focus, since it would cover the hint. */
export const GUIDED_FOCUS = 'data-hud-guided-focus';
