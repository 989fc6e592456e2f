/** How long work may hold the thread before signals, messages and the screen get a turn. */
const SLICE_MS = 20;

/** Has a long computation give way between slices of time, to report its progress and to see if it must stop. */
export class TimeSlicer {
  private readonly signal: AbortSignal | undefined;
  private readonly onProgress: ((done: number) => void) | undefined;
  private sliceEnd: number = performance.now() + SLICE_MS;
  private done: number = 0;

  constructor(signal?: AbortSignal, onProgress?: (done: number) => void) {
    signal?.throwIfAborted();
    this.signal = signal;
    this.onProgress = onProgress;
  }

  get due(): boolean {
    return performance.now() >= this.sliceEnd;
  }

  async giveWay(done: number): Promise<void> {
    this.done = Math.min(1, Math.max(this.done, done));
    this.onProgress?.(this.done);
    await nextTurnOfTheLoop();
    this.signal?.throwIfAborted();
    this.sliceEnd = performance.now() + SLICE_MS;
  }

  /** Sleeps until `wake` is called, or for one slice at most. */
  idle(register: (wake: () => void) => void): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, SLICE_MS);
      register(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }
}

// A timer would do, but browsers hold each one back for 4 ms.
function nextTurnOfTheLoop(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
