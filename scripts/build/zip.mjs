import { readdirSync, readFileSync, statSync } from 'node:fs';
import { zipSync } from 'fflate';

/** A fixed date, so that the same sources give the same zip. */
const MODIFIED = new Date(2020, 0, 1);

/** Every file at or under these paths of a folder, as `[path, bytes]`. */
export const filesIn = (folder, paths = readdirSync(folder).sort()) =>
  paths.flatMap((path) => {
    const full = `${folder}/${path}`;
    if (statSync(full).isFile()) return [[path, readFileSync(full)]];
    return filesIn(full).map(([name, bytes]) => [`${path}/${name}`, bytes]);
  });

/** Zips files, each `[path, text or bytes]`, in one top folder. */
export const zip = (top, files) =>
  zipSync(
    Object.fromEntries(files.map(([name, content]) => [`${top}/${name}`, Buffer.from(content)])),
    { level: 9, mtime: MODIFIED },
  );
