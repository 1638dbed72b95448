import { hasKeyOf } from '../game/link.ts';
import type { Seam } from '../seam.ts';
import { readSetting } from '../settings/read.ts';
import { arrivalOf } from './page/arrival.ts';
import { storageKeyOf } from './storage-key.ts';
import { styles } from './styles.ts';

/** What a set borrows from the game, so that its own bundle need not carry it again. */
export function loans(): Pick<Seam, 'sheet' | 'link' | 'read' | 'storageKeyOf' | 'hasKeyOf'> {
  return {
    sheet: styles.styleSheet,
    link: arrivalOf(),
    read: readSetting,
    storageKeyOf,
    hasKeyOf,
  };
}
