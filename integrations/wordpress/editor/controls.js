// The kinds of control that the panels are made of.

import { readSetting } from '../../../src/settings/read.ts';
import { __ } from './i18n.js';

const { wp } = window;
const { MediaUpload, MediaUploadCheck } = wp.blockEditor;
const {
  BaseControl,
  CheckboxControl,
  FocalPointPicker,
  SelectControl,
  TextareaControl,
  ToggleControl,
} = wp.components;
const { createElement: h, Fragment } = wp.element;

/** Opts in to the current styles of WordPress's controls, which otherwise log a warning. */
const MARGINS = { __nextHasNoMarginBottom: true };
export const spaced = (control) => h('div', { style: { marginBottom: 16 } }, control);

export function field(Control, settings, name, props) {
  const onChange = (value) => settings.set({ [name]: value });
  const height = Control === TextareaControl ? {} : { __next40pxDefaultSize: true };
  const value = settings.get(name);
  return spaced(h(Control, { ...MARGINS, ...height, value, onChange, ...props }));
}

/** A setting with two values, of which the default is not stored. */
export function toggle(settings, name, { on = '', off = '', ...props }) {
  const checked = on ? settings.get(name) === on : settings.get(name) !== off;
  const onChange = (isOn) => settings.set({ [name]: isOn ? on : off });
  return spaced(h(ToggleControl, { ...MARGINS, checked, onChange, ...props }));
}

/** What the player may pick from, and which of those the puzzle opens on. */
export function offer(settings, { list, first, options, fallback, label, firstLabel }) {
  const offered = (settings.get(list) || fallback).split(' ');
  const isOffered = ({ value }) => offered.includes(value);
  const flip = (flipped) => {
    const values = options
      .filter((option) => isOffered(option) !== (option === flipped))
      .map(({ value }) => value);
    if (!values.length) return;
    const opening = values.find((value) => value === settings.get(first));
    settings.set({ [list]: values.join(' '), [first]: opening });
  };
  const checkbox = (option) =>
    h(
      'div',
      { key: option.value },
      h(CheckboxControl, {
        ...MARGINS,
        label: option.label,
        checked: isOffered(option),
        onChange: () => flip(option),
      }),
    );
  const columns = `repeat(${Math.min(options.length, 3)}, 1fr)`;
  const style = { display: 'grid', gridTemplateColumns: columns, gap: 4 };
  const lastChoice = { value: '', label: __('The player’s last choice', 'slide-puzzle') };
  return h(
    Fragment,
    null,
    spaced(
      h(
        'fieldset',
        null,
        h('legend', null, h(BaseControl.VisualLabel, null, label)),
        h('div', { style }, options.map(checkbox)),
      ),
    ),
    offered.length > 1 &&
      field(SelectControl, settings, first, {
        label: firstLabel,
        options: [lastChoice, ...options.filter(isOffered)],
      }),
  );
}

/** A setting that lists the names that are ticked. */
export function checklist(settings, name, labels) {
  const ticked = settings.get(name).split(' ');
  const flip = (flipped) => {
    const values = Object.keys(labels).filter(
      (value) => ticked.includes(value) !== (value === flipped),
    );
    settings.set({ [name]: values.join(' ') });
  };
  return Object.entries(labels).map(([value, label]) =>
    h(
      'div',
      { key: value, style: { marginBottom: 8 } },
      h(CheckboxControl, {
        ...MARGINS,
        label,
        checked: ticked.includes(value),
        onChange: () => flip(value),
      }),
    ),
  );
}

export function focalPoint(settings) {
  const [across, down] = readSetting('imagePosition', settings.get('image-position')).value;
  return spaced(
    h(FocalPointPicker, {
      ...MARGINS,
      label: __('The part to keep', 'slide-puzzle'),
      url: settings.get('image'),
      value: { x: across / 100, y: down / 100 },
      onChange: ({ x, y }) =>
        settings.set({ 'image-position': `${Math.round(100 * x)}% ${Math.round(100 * y)}%` }),
    }),
  );
}

export function mediaLibrary(settings, Opener, props) {
  // "Large" is sharp at the game's widest, and far lighter than a camera's original.
  const onSelect = ({ id, url, sizes, alt }) =>
    settings.set({ imageId: id, image: sizes?.large?.url ?? url, 'image-alt': alt });
  const label = settings.get('image')
    ? __('Replace picture', 'slide-puzzle')
    : __('Choose picture', 'slide-puzzle');
  const render = ({ open }) => h(Opener, { ...props, onClick: open }, label);
  const picker = { allowedTypes: ['image'], value: settings.imageId, onSelect, render };
  return h(MediaUploadCheck, null, h(MediaUpload, picker));
}

export const pictureIds = (settings) => (settings.get('pictures').match(/\d+/g) ?? []).map(Number);

/** WordPress's gallery dialog, which also reorders pictures and edits their captions. */
export function seriesLibrary(settings, Opener, props) {
  const value = pictureIds(settings);
  const onSelect = (pictures) => settings.set({ pictures: pictures.map(({ id }) => id).join() });
  const label = value.length
    ? __('Edit series', 'slide-puzzle')
    : __('Choose several pictures', 'slide-puzzle');
  const render = ({ open }) => h(Opener, { ...props, onClick: open }, label);
  const picker = {
    allowedTypes: ['image'],
    multiple: true,
    gallery: true,
    value,
    onSelect,
    render,
  };
  return h(MediaUploadCheck, null, h(MediaUpload, picker));
}
