/** A search that can be paused: it yields after each small piece of work and returns its answer. */
export type Search<Answer> = Generator<void, Answer, void>;

const SLICE_MS = 5;
const FRAME_MS = 16;

/** Unlike a timer, a message is not delayed by nesting or by a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** All the background searches on a page take turns at one slice a frame, and leave the rest idle. */
const nextTurn = (): Promise<unknown> =>
  (lastTurn = lastTurn.then(() => new Promise((resolve) => setTimeout(resolve, FRAME_MS))));

/** Runs a search in slices that let input and drawing through. Gives null if it is cancelled. */
export async function runInSlices<Answer>(
  search: Search<Answer>,
  signal?: AbortSignal,
  isBackground = false,
): Promise<Answer | null> {
  for (;;) {
    await (isBackground ? nextTurn() : nextTask());
    if (signal?.aborted) return null;
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = search.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
  }
}
