// The part of the sweep that runs in the page: it lists the controls, checks them, and notes which clicks they take.

export function installSweep(seed) {
  const CONTROL = 'button, a[href], input, select, textarea, summary';
  const outerOf = (element) => element.parentElement ?? element.getRootNode().host;
  const closest = (element, selector) =>
    element && (element.matches(selector) ? element : closest(outerOf(element), selector));
  const allIn = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? allIn(element.shadowRoot) : []),
    ]);
  const nameOf = (control) =>
    (control.ariaLabel ?? (control.labels?.[0] ?? control).textContent)
      .trim()
      .replace(/\s+/g, ' ')
      .slice(0, 40) ||
    control.id ||
    control.localName;

  /** The label is what is seen of a radio button, and it can be pressed as well. */
  const faceOf = (control) => control.closest('label') ?? control;

  function controls() {
    return allIn(document.querySelector('dialog[open]') ?? document.body).filter(
      (element) =>
        element.matches(CONTROL) &&
        element.checkVisibility({ visibilityProperty: true }) &&
        !closest(element, '[inert]'),
    );
  }

  function elementAt(x, y, root = document) {
    const found = root.elementFromPoint(x, y);
    return found?.shadowRoot && found.shadowRoot !== root
      ? elementAt(x, y, found.shadowRoot)
      : found;
  }

  /** What lies over the control, if anything does. A point off the screen gives null. */
  function coverOf(control) {
    const { left, top, width, height } = control.getClientRects()[0];
    const face = faceOf(control);
    const isWithin = (element) => !!element && (element === face || isWithin(outerOf(element)));
    const across = width > 20 ? [0.5, 0.25, 0.75] : [0.5];
    return across
      .map((share) => elementAt(left + share * width, top + height / 2))
      .find((found) => !isWithin(found));
  }

  function bringIntoView(control) {
    for (const block of ['nearest', 'center', 'start'])
      if (coverOf(control) !== undefined) control.scrollIntoView({ block, behavior: 'instant' });
    return coverOf(control);
  }

  /** Text that is for screen readers alone, or that its own box cuts short on purpose, is left out. */
  function spills(control) {
    const face = faceOf(control);
    const box = face.getBoundingClientRect();
    const texts = document.createTreeWalker(face, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode());) {
      const { parentElement: holder } = text;
      const { textOverflow, fontSize } = getComputedStyle(holder);
      if (
        holder.closest('.unseen, select, textarea') ||
        textOverflow === 'ellipsis' ||
        fontSize === '0px'
      )
        continue;
      const range = new Range();
      range.selectNodeContents(text);
      // A line's box is taller than its letters.
      const isOut = ({ left, right, top, bottom, width, height }) =>
        width > 1 &&
        (left < box.left - 1 ||
          right > box.right + 1 ||
          top + height / 4 < box.top ||
          bottom - height / 4 > box.bottom);
      if ([...range.getClientRects()].some(isOut)) return true;
    }
  }

  const frame = () => new Promise(requestAnimationFrame);
  async function settle() {
    await frame();
    await Promise.all(
      [...document.querySelectorAll('slide-puzzle:defined')].map(
        (puzzle) => puzzle.parentElement.matches('slide-puzzle-set') || puzzle.ready,
      ),
    );
    await frame().then(frame);
    for (const root of [
      document,
      ...[...document.querySelectorAll('slide-puzzle')].map(({ shadowRoot }) => shadowRoot),
    ])
      for (const animation of root.getAnimations())
        if (animation.effect.getTiming().iterations === 1) animation.finish();
  }

  let hadFocus = false;
  async function faults() {
    await settle();
    const found = [];
    const panes = [document.documentElement, ...document.querySelectorAll('dialog[open]')];
    for (const pane of panes)
      if (pane.scrollWidth > pane.clientWidth + 1)
        found.push(`${pane.id || 'the page'} overflows sideways`);
    const hasFocus = document.activeElement !== document.body;
    if (hadFocus && !hasFocus) found.push('the focus has fallen to the page');
    hadFocus = hasFocus;
    const places = panes.map(({ scrollTop }) => scrollTop);
    for (const control of controls()) {
      const cover = bringIntoView(control);
      if (cover !== undefined)
        found.push(
          `"${nameOf(control)}" is ${cover ? `under ${cover.localName} "${nameOf(cover)}"` : 'out of reach'}`,
        );
      if (spills(control)) found.push(`"${nameOf(control)}" has its text outside it`);
    }
    panes.forEach((pane, at) => (pane.scrollTop = places[at]));
    return found;
  }

  // A draft that arrives from storage may move a control just before its press. Bare page then takes the focus by right.
  let aim = null;
  function checkAim(down) {
    if (aim && !down.composedPath().includes(aim)) hadFocus = false;
    aim = null;
  }
  addEventListener('mousedown', checkAim, true);

  /** These are meant to take one press after another. */
  const REPEATS =
    '[part~=tile], [data-repeats], :has(> :is(.undo, .redo, .back, .on, .left, .right)), textarea, input:not([type]), [type=range]';
  const taken = [];
  addEventListener('click', (click) => {
    const [target] = click.composedPath();
    const control = closest(target, `${CONTROL}, label`) ?? (target.matches('dialog') && target);
    // A label passes its click on to its input, which is not a second press.
    if (
      control &&
      click.isTrusted &&
      !click.defaultPrevented &&
      taken.at(-1)?.time !== click.timeStamp
    )
      taken.push({
        name: nameOf(control),
        repeats: control.matches(REPEATS),
        isRedoOrRestart: control.matches(':has(> :is(.redo, .restart))'),
        time: click.timeStamp,
      });
    // The sweep stays on its page.
    if (control && control.matches('a')) click.preventDefault();
  });
  window.navigation.onnavigate = (event) =>
    event.destination.sameDocument || event.preventDefault();
  navigator.share = async () => {};
  window.open = () => null;
  // The same seed gives the same practice boards and drafts.
  let state = seed;
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0);
  Math.random = () => next() / 2 ** 32;
  crypto.getRandomValues = (values) => (
    values.forEach((_, at) => (values[at] = next() >>> 8)),
    values
  );

  window.sweep = {
    faults,
    settle,
    taken,
    /** For a step that takes the focus off the page on purpose. */
    forgetFocus: () => void (hadFocus = false),
    /** Brings one control into view, and describes it. Tiles and days are many, so they are seldom the only choice. */
    pick(chance, selector = '*') {
      const all = controls().filter((control) => control.matches(selector));
      const few = all.filter(
        (control) => !control.matches('[part~=tile], [part~=day], body > :is(header, footer) a'),
      );
      const among = chance < 0.8 && few.length ? few : all;
      const control = (window.sweep.picked =
        among[Math.floor(((chance * 997) % 1) * among.length)]);
      if (!control) return null;
      bringIntoView(control);
      const { x, y, width, height } = control.getClientRects()[0];
      const isText = control.matches('textarea:not([readonly]), input:not([type])');
      const opensPicker = control.matches('select, [type=date], [type=color], [list]');
      hadFocus ||= !opensPicker;
      aim = opensPicker ? null : faceOf(control);
      return { name: nameOf(control), x: x + width / 2, y: y + height / 2, isText, opensPicker };
    },
  };
}
