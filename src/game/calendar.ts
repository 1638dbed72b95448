import { nextUtcMidnight } from '../engine/dates.ts';
import type { Cancel, World } from './world.ts';

/** Timers stand still while a device sleeps, so one long wait could miss midnight by hours. */
const LONGEST_WAIT_MS = 60_000;

/** Calls back at each UTC midnight, and now and then in between. */
export function watchDate(world: World, onTick: () => void): Cancel {
  let cancel: Cancel;
  const wait = (): void => {
    const now = world.now();
    cancel = world.after(Math.min(nextUtcMidnight(now) - now, LONGEST_WAIT_MS), () => {
      wait();
      onTick();
    });
  };
  wait();
  return () => cancel();
}
