// Uses the card, the play page and the builder at random, and looks for what a player would trip over.
//
// SEED=500 MINUTES=20 npm test -- sweep    fresh seeds from 500 on, for that long
// SEED=512 WALKS=1 SHOTS=. npm test -- sweep   one walk again, with a screenshot of its fault

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { walk } from '../support/sweep/walk.js';
import { useBrowser } from '../support/tabs.js';

const host = useBrowser();
const { SEED = 1, MINUTES, WALKS = MINUTES ? Infinity : 15 } = process.env;
const STEPS = 20;
/** These walks found faults that the first fifteen do not reach, so the fixed run takes them too. */
const REGRESSIONS = process.env.SEED
  ? []
  : [5111, 5113, 5134, 5185, 6051, 7036, 7182, 7192, 9271, 9299];

it('every control can be reached and read, the focus stays, and a double tap does no more than one', async (context) => {
  const end = Date.now() + (MINUTES ?? Infinity) * 60_000;
  const failures = [];
  let walks = 0;
  async function take(seed) {
    const failure = await walk(host, seed, STEPS);
    if (failure) console.log(failure);
    if (failure) failures.push(failure.split('\n')[0]);
  }
  for (const seed of REGRESSIONS) await take(seed);
  for (; walks < WALKS && Date.now() < end; walks++) await take(+SEED + walks);
  context.diagnostic(`${REGRESSIONS.length + walks} walks of up to ${STEPS} steps`);
  assert.deepEqual(failures, []);
});
