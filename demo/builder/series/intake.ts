// Whatever the author drops or chooses: pictures, folders, a spreadsheet, or a zip from an earlier day.

import { LONGEST_SIDE, resize, unreadable } from '../../resize.ts';
import { find, say } from '../dom.ts';
import { openZip } from './manifest.ts';
import { MOST_PICTURES, nameFor, NO_WORDS, takeWords } from './pictures.ts';
import { readCells, readSheet, type Sheet } from './sheet.ts';
import { add, pictures, remove, restore } from './store.ts';
import { announceChange } from './table.ts';

const SIDES = [LONGEST_SIDE, 320];
const LARGEST_SHEET = 5_000_000;
const SYSTEM_FILE = /^(\.|thumbs\.db$|desktop\.ini$)/i;

const progress = find<HTMLProgressElement>('#intake progress');
const report = (lines: string[]): void => say(find('#series-report'), lines.join('\n'));
const inOrder = new Intl.Collator(undefined, { numeric: true }).compare;
let isCancelled = false;
let queue = Promise.resolve();

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (SYSTEM_FILE.test(entry.name)) return [];
  if (entry.isFile)
    return [await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle))];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A reader gives a folder in batches.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (!batch.length) return files;
    for (const child of batch) files.push(...(await filesIn(child)));
  }
}

async function takePictures(files: File[]): Promise<string[]> {
  const [lines, before] = [[] as string[], pictures.length];
  if (before + files.length > MOST_PICTURES)
    return [
      `A series takes ${MOST_PICTURES} pictures, and these would make ${before + files.length}. None was added.`,
    ];
  Object.assign(progress, { max: files.length, value: 0 });
  for (const file of files) {
    if (isCancelled) break;
    const resized = await resize(file, ...SIDES).catch(() => null);
    progress.value++;
    if (!resized) {
      lines.push(unreadable(file.name));
      continue;
    }
    const [full, thumbnail] = resized.copies;
    if (pictures.some((other) => other.file === file.name && other.full.size === full.size)) {
      lines.push(`${file.name} is in the series already.`);
      continue;
    }
    const name = nameFor(file.name, full.type, pictures);
    await add([{ ...NO_WORDS, file: file.name, name, ratio: resized.ratio, full, thumbnail }]);
  }
  const count = pictures.length - before;
  return [
    `${isCancelled ? 'Cancelled. ' : ''}Added ${count} ${count === 1 ? 'picture' : 'pictures'}.`,
    ...lines,
  ];
}

async function takeZip(file: File, load: (query: string) => void): Promise<string[]> {
  const opened = openZip(new Uint8Array(await file.arrayBuffer()));
  if (typeof opened === 'string') return [`${file.name} was not opened: ${opened}.`];
  if (pictures.length && !confirm(`Replace the series here with the one in ${file.name}?`))
    return [];
  remove(0, pictures.length);
  await add(opened.pictures);
  load(opened.form);
  return [`Opened ${file.name}.`, ...opened.problems];
}

const sheetIn = async (file: File): Promise<Sheet> =>
  file.size > LARGEST_SHEET
    ? {
        rows: [],
        problems: [`${file.name} is over 5 MB, which is too large for a list of pictures.`],
      }
    : /\.(xlsx?|ods|numbers)$/i.test(file.name)
      ? { rows: [], problems: [`Save ${file.name} as “CSV UTF-8”, or paste its cells.`] }
      : readSheet(await file.arrayBuffer());

export function setUpIntake(load: (query: string) => void): void {
  async function take(given: File[]): Promise<string[]> {
    const files = given
      .filter(({ name }) => !SYSTEM_FILE.test(name))
      .sort((a, b) => inOrder(a.name, b.name));
    const zips = files.filter(({ name }) => /\.zip$/i.test(name));
    const sheets = files.filter(({ name }) => /\.([ct]sv|txt|xlsx?|ods|numbers)$/i.test(name));
    const rest = files.filter((file) => !zips.includes(file) && !sheets.includes(file));
    const lines: string[] = [];
    await restore();
    for (const zip of zips) lines.push(...(await takeZip(zip, load)));
    if (rest.length) lines.push(...(await takePictures(rest)));
    for (const sheet of sheets) lines.push(...takeWords(pictures, await sheetIn(sheet)));
    return lines;
  }

  function enqueue(files: File[] | Promise<File[]>): void {
    queue = queue.then(async () => {
      [isCancelled, find('#intake').hidden] = [false, false];
      report([]);
      report(
        await Promise.resolve(files)
          .then(take)
          .catch(({ message }: Error) => [`The files could not be read: ${message}`]),
      );
      find('#intake').hidden = true;
      announceChange();
    });
  }

  for (const chooser of document.querySelectorAll<HTMLInputElement>('#drop [type=file]')) {
    chooser.onchange = () => {
      enqueue([...(chooser.files ?? [])]);
      chooser.value = '';
    };
  }
  const isWanted = ({ dataTransfer }: DragEvent): boolean =>
    !find('#series').hidden && !!dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => isWanted(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!isWanted(event)) return;
    event.preventDefault();
    const found = [...(event.dataTransfer?.items ?? [])].map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry ? filesIn(entry) : (item.getAsFile() ?? []);
    });
    enqueue(Promise.all(found).then((files) => files.flat()));
  });
  find('#cancel').onclick = () => (isCancelled = true);
  find('#take-cells').onclick = () => {
    report(takeWords(pictures, readCells(find('#cells').value)));
    announceChange();
  };
  find('#redate').onclick = () => {
    for (const picture of pictures) picture.date = '';
    announceChange();
  };
  find('#clear-series').onclick = () => {
    if (!confirm('Remove all the pictures and their words from this browser?')) return;
    remove(0, pictures.length);
    report([]);
    announceChange();
  };
}
