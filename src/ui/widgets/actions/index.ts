export { ActionButton, type ActionButtonProps } from './action-button.tsx';
export type { ActionPress, ActionRelease } from './action-press.ts';
export { BindingField, type BindingFieldProps } from './binding-field.tsx';
export { Joystick, type JoystickProps } from './joystick.tsx';
export { RadialMenu, type RadialMenuProps } from './radial-menu.tsx';
export type { RadialItem } from './radial-wheel.tsx';
export type { StickValue } from './stick.ts';
