const AT_EDGE = 'data-hud-pan-zoom-edge';

/**
 * CSS wraps an absolutely positioned box to the room between it and the edge of its parent, which here is only as wide
 * as the view. This marks the nodes that reach an edge, and the style sheet gives them the width of their content.
 */
export function keepNodeWidths(content: HTMLElement): void {
  for (const node of nodesAtEdge(content, content.clientWidth)) node.setAttribute(AT_EDGE, '');
}

function nodesAtEdge(parent: Element, width: number): HTMLElement[] {
  // An empty element, such as an image, has nothing to wrap.
  const children = parent.querySelectorAll(`:scope > :not([${AT_EDGE}], :empty)`);
  return Array.from(children).flatMap((node) => {
    if (!(node instanceof HTMLElement)) return [];
    // A wrapper of positioned nodes has no height of its own.
    if (node.offsetHeight === 0) return nodesAtEdge(node, width);
    const { position, marginLeft, marginRight } = getComputedStyle(node);
    if (position !== 'absolute') return [];
    const reachesLeft = node.offsetLeft - parseFloat(marginLeft) <= 1;
    const reachesRight = node.offsetLeft + node.offsetWidth + parseFloat(marginRight) >= width - 1;
    // One that reaches both edges is stretched on purpose, as by `inset: 0`.
    return reachesLeft === reachesRight ? [] : [node];
  });
}
