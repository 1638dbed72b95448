// The form's values as a query, which is how the page's address and a series' zip keep a design.

import { find } from './dom.ts';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const form = find<HTMLFormElement>('form');
const valuesOf = (): URLSearchParams =>
  new URLSearchParams(new FormData(form) as unknown as string[][]);

/** Shows the fields that the answers call for, and gives their values. What is hidden does nothing. */
export function shownValues(): URLSearchParams {
  const values = valuesOf();
  const chosen = (...names: string[]): unknown[] => names.map((name) => values.get(name));
  // A series has one way out, and no fixed board.
  const answers =
    values.get('what') === 'series' ? ['series', 'generated'] : chosen('what', 'format', 'kind');
  if (!values.get('skin')) answers.push('plain');
  for (const element of form.querySelectorAll<HTMLElement>('[data-for]'))
    element.hidden = !element.dataset.for?.split(' ').some((answer) => answers.includes(answer));
  const fields = [...form.querySelectorAll<Field>('[name]')].filter(
    (field) =>
      !field.closest('[hidden]') &&
      !field.matches(':is([type=checkbox], [type=radio]):not(:checked)'),
  );
  return new URLSearchParams(fields.map(({ name, value }) => [name, value]));
}

/** Resets the form, and then sets the fields that the query names. */
export function fillForm(query: string): void {
  const values = new URLSearchParams(query);
  if (values.get('image') && !values.has('what')) values.set('what', 'picture');
  form.reset();
  for (const field of form.querySelectorAll<Field>('[name]')) {
    if (!values.has(field.name)) continue;
    if (field.matches('[type=checkbox], [type=radio]')) {
      (field as HTMLInputElement).checked = values.getAll(field.name).includes(field.value);
    } else {
      // The field for other sizes shares its name with the boxes.
      const boxes = [...form.querySelectorAll<Field>(`[type=checkbox][name=${field.name}]`)];
      const isTicked = (value: string): boolean => boxes.some((box) => box.value === value);
      field.value = values.getAll(field.name).find((value) => !isTicked(value)) ?? '';
    }
  }
}

/** Call while the form is untouched. Gives a function that writes what differs from now. */
export function queryWriter(): () => string {
  const defaults = valuesOf();
  return () => {
    const values = valuesOf();
    for (const name of new Set(defaults.keys())) {
      const isImplied = name === 'what' && values.get('image');
      if (!isImplied && `${values.getAll(name)}` === `${defaults.getAll(name)}`)
        values.delete(name);
      else if (!values.has(name)) values.set(name, '');
    }
    return `${values}`;
  };
}

/** Safari throws if the address is replaced 100 times in 30 seconds, as dragging a colour would. */
const ADDRESS_PAUSE_MS = 500;

export function keepInAddress(query: () => string): () => void {
  let timer = 0;
  function write(): void {
    clearTimeout(timer);
    timer = 0;
    const wanted = query();
    if (wanted !== location.hash.slice(1))
      history.replaceState(null, '', wanted ? `#${wanted}` : location.pathname);
  }
  for (const type of ['click', 'focusout']) addEventListener(type, () => setTimeout(write));
  return () => void (timer ||= setTimeout(write, ADDRESS_PAUSE_MS));
}
