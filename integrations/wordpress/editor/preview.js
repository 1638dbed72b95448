// The real element, shown in the editor's canvas.

import { COLOURS, isPlainColour } from './settings.js';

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
    loadOnce(canvas, game.localeUrls[lang.toLowerCase().split(/[-_]/)[0]]);
    loadOnce(canvas, game.scriptUrl);
    // Clicks and keys belong to the editor.
    ref.current.inert = true;
  }, [lang]);

  const attributes = game.attributes.map((name) => [name, settings.get(name) || undefined]);
  const colours = Object.keys(COLOURS)
    .map((name) => [`--slide-puzzle-${name}`, settings.get(name)])
    .filter(([, colour]) => isPlainColour(colour));
  return h('slide-puzzle', {
    ...Object.fromEntries(attributes),
    style: Object.fromEntries(colours),
    save: 'off',
    lang,
    ref,
  });
}
