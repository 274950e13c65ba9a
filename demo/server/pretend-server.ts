// Slow enough for the spinner of `hud.block` to show.
const ROUND_TRIP_MS = 500;

/** Stands in for a request: runs `action` after the time that a server would take. */
export async function askServer<Reply>(action: () => Reply): Promise<Reply> {
  await new Promise((resolve) => setTimeout(resolve, ROUND_TRIP_MS));
  return action();
}
