// A save is a chain of records, each stored under the revision that it follows. Adding one needs no
// read, so it survives an immediate reload. A tab that is behind either finds its key taken or
// names a parent that the chain no longer passes, so it cannot overwrite anything.

import {
  FORMAT_VERSION,
  isCount,
  MAX_SLIDES,
  NOTHING_SAVED,
  readAttempt,
  type BoardId,
  type Fields,
  type Saved,
} from './record.ts';

const LONGEST_CHAIN = 32;

export interface Chain extends Saved {
  /** Whether it is time to fold the records into one. */
  readonly untidy: boolean;
}

/** Follows a board's records, keyed by parent revision, to their end. Null means unreadable. */
export function readChain(records: ReadonlyMap<unknown, unknown>, board: BoardId): Chain | null {
  for (const record of records.values()) {
    if ((record as Fields | null)?.version !== FORMAT_VERSION) return null;
  }
  let { revision } = NOTHING_SAVED;
  let last: Fields = { start: null };
  let history = '';
  const followed = new Set<string>();
  while (records.has(revision)) {
    followed.add(revision);
    last = records.get(revision) as Fields;
    const { revision: next, keep, slides } = last;
    if (typeof next !== 'string' || followed.has(next)) return null;
    if (typeof slides !== 'string' || !isCount(keep, history.length)) return null;
    if (keep + slides.length > MAX_SLIDES) return null;
    history = history.slice(0, keep) + slides;
    revision = next;
  }
  const isEmpty = last.start === null && last.moves === undefined;
  const attempt = isEmpty ? null : readAttempt(last, history, board);
  if (!isEmpty && !attempt) return null;
  const untidy = records.size > followed.size || records.size > (attempt ? LONGEST_CHAIN : 1);
  return { revision, attempt, untidy };
}
