import { createListeners, type ReportError } from './listeners.ts';

/** Counts the loads that a feature has under way, for `createLoadingProgress`. */
export interface Loads {
  readonly pending: number;
  /** Returns the function that ends the load, however it went. Only its first call counts. */
  begin(): () => void;
  /** Counts `work` as one load until it settles, and returns it. */
  track<Work extends PromiseLike<unknown>>(work: Work): Work;
  /** Calls back when a load begins or ends. Returns the function that stops it. */
  subscribe(listener: (change: 'began' | 'ended') => void): () => void;
}

export function createLoads(report: ReportError): Loads {
  const listeners = createListeners<'began' | 'ended'>(report);
  const pending = new Set<object>();

  function begin(): () => void {
    const load = {};
    pending.add(load);
    listeners.emit('began');
    return () => {
      if (pending.delete(load)) listeners.emit('ended');
    };
  }

  return {
    get pending() {
      return pending.size;
    },
    begin,
    track(work) {
      const end = begin();
      void work.then(end, end);
      return work;
    },
    subscribe: listeners.add,
  };
}
