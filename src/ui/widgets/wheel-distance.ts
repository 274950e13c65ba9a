/** CSS pixels for each `deltaMode`: a pixel, a line and a page. */
const PIXELS_PER_UNIT = [1, 33, 400];

/** How far the wheel has turned, in CSS pixels. */
export function wheelDistance({ deltaMode, deltaX, deltaY }: WheelEvent): { x: number; y: number } {
  const unit = PIXELS_PER_UNIT[deltaMode]!;
  return { x: deltaX * unit, y: deltaY * unit };
}
