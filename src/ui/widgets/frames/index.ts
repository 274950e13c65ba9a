export {
  AlertWindow,
  ConfirmWindow,
  showAlert,
  showConfirm,
  type AlertProps,
  type ConfirmProps,
} from './notices.tsx';
export { Panel, type PanelProps } from './panel.tsx';
export { WindowPanel, type WindowPanelProps } from './window-panel.tsx';
