import { hasKeyOf } from '../game/link.ts';
import type { Seam } from '../seam.ts';
import { linkIn } from '../settings/query.ts';
import { readSetting } from '../settings/read.ts';
import { isReload } from './page/links.ts';
import { storageKeyOf } from './storage-key.ts';
import { styles } from './styles.ts';

/** What a set borrows from the game, so that its own bundle need not carry it again. */
export function loans(): Pick<Seam, 'sheet' | 'link' | 'read' | 'storageKeyOf' | 'hasKeyOf'> {
  const text = linkIn(location.search);
  return {
    sheet: styles.styleSheet,
    link: text === null ? null : { text, isReload: isReload() },
    read: readSetting,
    storageKeyOf,
    hasKeyOf,
  };
}
