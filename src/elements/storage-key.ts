import { hashText } from '../engine/random.ts';
import type { Settings } from '../settings/table.ts';
import { resolved } from './result/address.ts';

const PICTURE_FILE = /\.(a?png|avif|bmp|gif|hei[cf]|ico|jfif|jpe?g|jxl|svgz?|tiff?|webp)$/i;

/** A picture goes by its path, so that progress survives a move to a CDN or a cache-busting query. */
export function withStorageKey(settings: Settings): Settings {
  if (settings.storageKey || !settings.image) return settings;
  const { protocol, pathname, search, href } = new URL(resolved(settings.image), 'https://a/');
  if (protocol === 'data:') return { ...settings, storageKey: `picture ${hashText(href)}` };
  if (protocol === 'blob:') return { ...settings, storageKey: 'picture blob:' };
  const path = PICTURE_FILE.test(pathname) ? pathname : pathname + search;
  return { ...settings, storageKey: `picture ${path}` };
}
