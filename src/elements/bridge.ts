import { hasKeyOf } from '../game/link.ts';
import type { Bridge } from '../bridge.ts';
import { findMessages } from '../messages/catalogues.ts';
import { readSetting } from '../settings/read.ts';
import { arrivalOf } from './page/arrival.ts';
import { storageKeyOf } from './storage-key.ts';
import { styles } from './styles.ts';

/** The part of the bridge that is the same for every puzzle. A set's bundle need not carry it again. */
export function commonBridge(): Pick<
  Bridge,
  'sheet' | 'link' | 'read' | 'storageKeyOf' | 'hasKeyOf' | 'findMessages'
> {
  return {
    sheet: styles.styleSheet,
    link: arrivalOf(),
    read: readSetting,
    storageKeyOf,
    hasKeyOf,
    findMessages,
  };
}
