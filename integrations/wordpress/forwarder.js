// Pages from version 1.0 name this file, and a cache may still hold them.
document.head.append(
  Object.assign(document.createElement('script'), {
    src: document.currentScript.src.replace('slide-puzzle.js', 'slide-puzzle.min.js'),
  }),
);
