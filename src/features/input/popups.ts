import { containsInTree, focusedElement } from '../../shared/tree.ts';

/** Radix and Base UI mark what they position with `data-side`, and give some of it no role. */
const POPUP = '[role=menu],[role=listbox],[role$=dialog],[role=tooltip],[data-side]';

/** The popup around an element that has been portalled out of the root. */
export function popupOf(element: Element): Element | null {
  return element.closest('[data-hud-root]') ? null : element.closest(POPUP);
}

/** The popups that components of the HUD show outside the root, as Radix, Base UI and react-aria do. */
export function portalledPopups(root: HTMLElement): Element[] {
  return Array.from(document.body.children)
    .flatMap((child) => (child.contains(root) ? [] : [child, ...child.querySelectorAll(POPUP)]))
    .filter(
      (popup) => popup.matches(POPUP) && containsInTree(root, popup) && popup.getClientRects().length > 0,
    );
}

export function hasPortalledPopup(root: HTMLElement): boolean {
  return portalledPopups(root).length > 0;
}

/** Whether the popup is playing its exit animation, as each of the three libraries marks it. */
export function isClosing(popup: Element): boolean {
  return popup.closest('[data-state=closed],[data-closed],[data-exiting]') !== null;
}

/** Whether focus is in an open popup of the HUD, as in a menu or a popover, or in the combobox that has one open. */
export function hasFocusedPopup(root: HTMLElement): boolean {
  const focused = focusedElement();
  const list =
    focused.matches('[role=combobox][aria-expanded=true]') &&
    document.getElementById(focused.getAttribute('aria-controls')!);
  const popup = popupOf(list || focused);
  return popup !== null && containsInTree(root, popup) && !isClosing(popup);
}

/** Also finds a popup that is not portalled, by its trigger. That searches the whole HUD, so ask once a press. */
export function hasOpenPopup(root: HTMLElement): boolean {
  const trigger = '[aria-expanded=true]:is([aria-haspopup],[role=combobox])';
  return hasPortalledPopup(root) || root.querySelector(trigger) !== null;
}
