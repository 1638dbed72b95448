// The floor: the least that a sliding board can do. It has buttons that slide, and no labels,
// announcements, controls or saves. It stands in for the element under the same few names.

customElements.define(
  'slide-puzzle',
  class extends HTMLElement {
    ready = Promise.resolve();
    #buttons = new Map();

    connectedCallback() {
      const size = +this.getAttribute('size');
      const tiles = [...Array(size * size).keys()];
      this.state = { size, tiles, moves: 0 };
      this.style.cssText = 'display: block; position: relative; width: 410px; height: 410px';
      for (const tile of tiles.slice(1)) {
        const button = this.appendChild(document.createElement('button'));
        button.textContent = tile;
        button.style.cssText = `position: absolute; width: ${100 / size}%; height: ${100 / size}%; transition: transform 120ms`;
        button.onclick = () => this.slide(tile);
        this.#buttons.set(tile, button);
        this.#place(tile, tile);
      }
    }

    slide(tile) {
      const { size, tiles } = this.state;
      const [from, to] = [tiles.indexOf(tile), tiles.indexOf(0)];
      const steps =
        Math.abs((from % size) - (to % size)) +
        Math.abs(Math.floor(from / size) - Math.floor(to / size));
      if (from < 0 || steps !== 1) return false;
      [tiles[from], tiles[to]] = [0, tile];
      this.state.moves++;
      this.#place(tile, to);
      return true;
    }

    #place(tile, cell) {
      const { size } = this.state;
      this.#buttons.get(tile).style.transform =
        `translate(${100 * (cell % size)}%, ${100 * Math.floor(cell / size)}%)`;
    }
  },
);
