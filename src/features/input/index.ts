export type { PadStyle } from './binding-labels.ts';
export type { CaptureOptions, CaptureOutcome } from './capture-binding.ts';
export { createHotkeys, type HotkeyOptions, type Hotkeys } from './create-hotkeys.ts';
export type { Input, InputState } from './create-input.ts';
export type { GamepadButtonName } from './gamepad-controls.ts';
export { connectHistory, type HistoryOptions } from './history-back.ts';
export { keyOf, type Binding } from './key-binding.ts';
export { enableNavigation, type Navigation, type NavigationOptions } from './navigation.ts';
export type { InputDevice } from './routing.ts';
