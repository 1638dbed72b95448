// Registers the block. The build joins this folder into the plugin's editor.js.

import { mediaLibrary } from './controls.js';
import { PANELS } from './panels.js';
import { Preview } from './preview.js';
import { settingsOf } from './settings.js';

const { wp } = window;
const { BlockControls, InspectorControls, useBlockProps } = wp.blockEditor;
const { ToolbarButton } = wp.components;
const { createElement: h, Fragment } = wp.element;

function Edit(props) {
  const settings = settingsOf(props);
  return h(
    Fragment,
    null,
    h(BlockControls, { group: 'other' }, mediaLibrary(settings, ToolbarButton)),
    h(InspectorControls, null, ...PANELS.map((Panel) => h(Panel, { settings }))),
    h('div', useBlockProps(), h(Preview, { settings })),
  );
}

const tile = ([x, y]) => h('rect', { x, y, width: 7.5, height: 7.5, rx: 1.5 });
const icon = h('svg', { viewBox: '0 0 24 24' }, tile([4, 4]), tile([12.5, 4]), tile([4, 12.5]));

wp.blocks.registerBlockType('slide-puzzle/puzzle', { icon, edit: Edit, save: () => null });
