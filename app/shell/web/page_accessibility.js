/* exported PageAccessibility */

/** Elements that stand for the canvas's controls, texts and tables, for screen readers and Tab. */
class PageAccessibility {
  /** @param {HTMLCanvasElement} canvas @param {PageServices} services */
  constructor(canvas, services) {
    this.canvas = canvas;
    this.services = services;
    this.root = /** @type {HTMLElement} */ (document.getElementById('controls'));
    this.tables = /** @type {HTMLElement} */ (document.getElementById('tables'));
    /** @type {Map<string, HTMLElement>} */
    this.elements = new Map();
    this.shown = '';
    this.shownTables = '';
    this.focus = '';
    this.updating = false;
    this.root.addEventListener('focusin', (event) => this.follow(event.target));
    canvas.addEventListener('focus', () => this.follow(null));
    // The program says what a press does to the focus: one on the screen's keyboard leaves it.
    canvas.addEventListener('mousedown', (event) => {
      if (document.hasFocus() && this.root.contains(document.activeElement)) event.preventDefault();
    });
    // A screen reader clicks without a pointer.
    this.root.addEventListener('click', (event) => {
      this.follow(event.target);
      services.tell((page) => {
        page.key('Enter', false, false);
        page.act(performance.now() / 1000);
      });
    });
  }

  /** @param {EventTarget | null} target */
  follow(target) {
    const id = target instanceof HTMLElement ? target.dataset.id ?? '' : '';
    if (this.updating || id === this.focus) return;
    this.focus = id;
    this.services.tell((page) => page.moveFocus(id));
  }

  /** @param {TreeItem} item */
  elementFor(item) {
    const key = `${item.role} ${item.id}`;
    const element = this.elements.get(key) ?? document.createElement('div');
    this.elements.set(key, element);
    const text = item.role === 'text' ? item.name : item.value ?? '';
    if (element.textContent !== text) element.textContent = text;
    if (!item.box) return element;
    const [least, now, most] = item.range ?? [null, null, null];
    const attributes = {
      'role': item.role, 'tabindex': 0, 'data-id': item.id, 'aria-label': item.name,
      'aria-disabled': item.enabled ? null : true,
      'aria-checked': item.role === 'checkbox' ? item.selected : null,
      'aria-current': item.role === 'button' && item.selected ? true : null,
      'aria-invalid': item.role === 'textbox' && item.selected ? true : null,
      'aria-valuemin': least, 'aria-valuenow': now, 'aria-valuemax': most,
      'aria-valuetext': item.range ? item.value : null,
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) element.removeAttribute(name);
      else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
    }
    const [left, top, width, height] = item.box.map((pixels) => `${pixels / devicePixelRatio}px`);
    Object.assign(element.style, {left, top, width, height});
    return element;
  }

  /** Moves no element that stays, since that would take its focus. @param {TreeItem[]} items */
  showItems(items) {
    const wanted = new Set(items.map((item) => this.elementFor(item)));
    for (const [key, element] of this.elements) {
      if (!wanted.has(element)) this.elements.delete(key);
      if (!wanted.has(element)) element.remove();
    }
    [...wanted].forEach((element, index) => {
      const there = this.root.children[index] ?? null;
      if (there !== element) this.root.insertBefore(element, there);
    });
  }

  /** @param {AccessibilityTree['tables']} tables */
  showTables(tables) {
    if (this.shownTables === JSON.stringify(tables)) return;
    this.shownTables = JSON.stringify(tables);
    this.tables.replaceChildren(...tables.map(({caption, rows}) => {
      const table = document.createElement('table');
      table.createCaption().textContent = caption;
      rows.forEach((texts, y) => table.insertRow().append(...texts.map((text, x) => {
        const scope = y === 0 ? 'col' : 'row';
        const cell = x === 0 || y === 0 ? Object.assign(document.createElement('th'), {scope}) :
                                          document.createElement('td');
        cell.textContent = text;
        return cell;
      })));
      return table;
    }));
  }

  /** @param {Page} page */
  update(page) {
    const json = page.accessibilityTree();
    if (json === this.shown) return;
    this.shown = json;
    const frame = /** @type {AccessibilityTree} */ (JSON.parse(json));
    const hadFocus = this.root.contains(document.activeElement);
    this.updating = true;
    this.showItems(frame.items);
    this.showTables(frame.tables);
    for (const [name, value] of [['role', 'dialog'], ['aria-label', frame.dialog ?? '']]) {
      if (frame.dialog) this.root.setAttribute(name, value);
      else this.root.removeAttribute(name);
    }
    this.services.speak('activity', frame.activity);
    this.services.speak('cell', frame.cell);
    const focused = [...this.elements.values()].find(({dataset}) => dataset.id === frame.focus);
    const lost = hadFocus && !this.root.contains(document.activeElement);
    if (lost || (frame.focus !== this.focus && (hadFocus || focused))) {
      (focused ?? this.canvas).focus({preventScroll: true});
    }
    this.focus = frame.focus;
    this.updating = false;
  }
}
