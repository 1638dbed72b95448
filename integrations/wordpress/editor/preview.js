// The real element, shown in the editor's canvas.

import { lineageOf } from '../../../src/messages/lineage.ts';
import { readSetting } from '../../../src/settings/read.ts';
import { COLOUR_NAMES, readColour } from '../../../src/settings/colours.ts';

const { createElement: h, useEffect, useRef } = window.wp.element;
const game = window.slidePuzzleBlock;

function loadOnce(canvas, src) {
  if (!src || [...canvas.scripts].some((script) => script.getAttribute('src') === src)) return;
  canvas.head.append(Object.assign(canvas.createElement('script'), { src, async: false }));
}

export function Preview({ settings }) {
  const ref = useRef();
  const lang = settings.get('lang') || game.siteLanguage;
  useEffect(() => {
    // The canvas may be an iframe, which has its own registry of custom elements.
    const canvas = ref.current.ownerDocument;
    for (const tag of lineageOf(readSetting('lang', lang).value))
      loadOnce(canvas, game.localeUrls[tag]);
    loadOnce(canvas, game.scriptUrl);
    // Clicks and keys belong to the editor.
    ref.current.inert = true;
  }, [lang]);

  const attributes = game.attributes.map((name) => [name, settings.get(name) || undefined]);
  const colours = COLOUR_NAMES.map((name) => [
    `--slide-puzzle-${name}`,
    readColour(settings.get(name)),
  ]).filter(([, colour]) => colour);
  return h('slide-puzzle', {
    ...Object.fromEntries(attributes),
    style: Object.fromEntries(colours),
    save: 'off',
    lang,
    ref,
  });
}
