// Which draft may replace which record. This is what keeps a stale tab from overwriting progress.

import type { Draft, Saved } from './store.ts';

export const NO_RECORD = '';

export const writerOf = (revision: string): string => revision.replace(/\d+$/, '');

const countOf = (revision: string): number => +revision.slice(writerOf(revision).length);

/** Whether a revision is one of the known ones, or an earlier one by the same writer. */
export const isAmong = (known: readonly string[], revision: string): boolean =>
  known.some((own) => writerOf(own) === writerOf(revision) && countOf(own) >= countOf(revision));

const supersedes = (draft: Draft, revision: string): boolean =>
  isAmong([...draft.basedOn, draft.revision], revision);

interface Landing {
  /** The draft to write, if any. */
  readonly landed?: Draft;
  /** Refused drafts that the player has to be asked about. All the others are finished with. */
  readonly disputed: Draft[];
}

/** Of drafts that follow the same record, the first wins. */
export function landDrafts(saved: Saved | null, drafts: readonly Draft[]): Landing {
  let revision = saved?.revision ?? NO_RECORD;
  let landed: Draft | undefined;
  for (const draft of drafts) {
    if (draft.revision !== revision && supersedes(draft, revision)) ({ revision } = landed = draft);
  }
  const known = [revision, ...(landed?.basedOn ?? [])];
  // With no record, a refused draft is from before the saves were deleted.
  const disputed = drafts.filter(
    (draft) => revision && draft.unsaved && !isAmong(known, draft.revision),
  );
  return { landed, disputed };
}
