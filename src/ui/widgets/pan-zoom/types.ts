export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are the point of the content that is in the centre, in the content's own pixels. */
export interface PanZoomView extends Point {
  zoom: number;
}

/** A box in the content's own pixels. */
export interface PanZoomBounds extends Point {
  width: number;
  height: number;
}

export interface PanZoomControls {
  getView(): PanZoomView;
  /** What is left out stays as it is. */
  setView(view: Partial<PanZoomView>): void;
  /** Multiplies the zoom, about the centre. */
  zoomBy(factor: number): void;
  /** Shows all of the bounds, as far as `minZoom` allows. */
  fit(): void;
  /** Pans as little as it takes to show an element of the content. */
  reveal(element: Element): void;
}
