// dist/embed-host.js, for the page around a puzzle's iframe. It heeds only messages from such frames.

import { linkIn } from '../settings/query.ts';

const NAME = 'slide-puzzle';
const link = linkIn(location.search);

const puzzleFrames = (): HTMLIFrameElement[] =>
  [...document.querySelectorAll('iframe')].filter(({ src }) =>
    /^[^?#]*\/embed(\.html)?([?#]|$)/.test(src),
  );

/** A sandboxed frame has no origin to name, and the greeting holds nothing but a shared link. */
const greet = (frame: HTMLIFrameElement): void =>
  frame.contentWindow?.postMessage({ source: NAME, type: 'host', detail: { link } }, '*');

addEventListener('message', ({ source, origin, data }) => {
  const frame = puzzleFrames().find(({ contentWindow }) => contentWindow === source);
  if (!frame || data?.source !== NAME || ![new URL(frame.src).origin, 'null'].includes(origin))
    return;
  const { type, detail } = data;
  if (type === 'hello') {
    greet(frame);
  } else if (type === 'resize') {
    frame.style.boxSizing = 'content-box';
    frame.style.height = `${+detail.height}px`;
  } else if (`${type}`.startsWith(`${NAME}-`)) {
    frame.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
});

// A frame that loaded before this script has said hello already.
puzzleFrames().forEach(greet);
