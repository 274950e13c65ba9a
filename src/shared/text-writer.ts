/** Returns the function that sets the text of `element`. It touches the DOM only when the text changes. */
export function createTextWriter(element: HTMLElement): (text: string) => void {
  const { firstChild, ownerDocument } = element;
  const node = firstChild?.nodeName === '#text' ? firstChild : ownerDocument.createTextNode('');
  let shown = node === firstChild ? node.nodeValue : undefined;

  return (text) => {
    if (text === shown) return;
    node.nodeValue = shown = text;
    // A page translator replaces text nodes with its own. `isConnected` is the quicker of the two checks.
    if (!node.isConnected && node.parentNode !== element) element.replaceChildren(node);
  };
}
