// The form's values as a query, which is how presets are written and how the page's address keeps a design.

import { find } from './dom.ts';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const form = find<HTMLFormElement>('form');
export const valuesOf = (): URLSearchParams =>
  new URLSearchParams(new FormData(form) as unknown as string[][]);

/** Resets the form, and then sets the fields that the query names. */
export function fillForm(query: string): void {
  const values = new URLSearchParams(query);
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

/** Call while the form is untouched. Gives a function that puts what differs from now in the address. */
export function keepInAddress(): () => void {
  const defaults = valuesOf();
  return () => {
    const values = valuesOf();
    for (const name of new Set(defaults.keys())) {
      if (`${values.getAll(name)}` === `${defaults.getAll(name)}`) values.delete(name);
      else if (!values.has(name)) values.set(name, '');
    }
    history.replaceState(null, '', `${values}` ? `#${values}` : location.pathname);
  };
}
