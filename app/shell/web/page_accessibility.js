/* exported PageAccessibility */

/** Elements that stand for the canvas's controls, texts and tables, for screen readers and Tab. */
class PageAccessibility {
  /** @param {HTMLCanvasElement} canvas @param {PageServices} services @param {PageFields} fields */
  constructor(canvas, services, fields) {
    this.canvas = canvas;
    this.services = services;
    this.fields = fields;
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
      if (PageFields.isField(event.target)) return;
      services.act((page) => page.key('Enter', '', false, false));
    });
  }

  /** @param {EventTarget | null} target */
  follow(target) {
    const id = target instanceof HTMLElement ? target.dataset.id ?? '' : '';
    if (this.updating || id === this.focus) return;
    this.focus = id;
    this.services.act((page) => page.moveFocus(id));
  }

  /** @param {TreeItem} item */
  elementFor(item) {
    const isField = item.role === 'textbox';
    const key = `${item.role} ${item.id}`;
    const element = this.elements.get(key) ??
        (isField ? PageFields.createElement(!!item.multiline) : document.createElement('div'));
    this.elements.set(key, element);
    const text = item.role === 'text' ? item.name : item.value ?? '';
    if (!isField && element.textContent !== text) element.textContent = text;
    if (!item.box) return element;
    const [least, now, most] = item.range ?? [null, null, null];
    const attributes = {
      'role': isField ? null : item.role, 'tabindex': 0, 'data-id': item.id,
      'aria-label': item.name, 'aria-disabled': item.enabled ? null : true,
      'aria-checked': item.role === 'checkbox' ? item.selected : null,
      'aria-current': item.role === 'button' && item.selected ? true : null,
      'aria-invalid': isField && item.selected ? true : null,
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

  /** The whole tree takes long to make, so in mid-motion only the edited field is kept in step.
   * @param {Page} page @param {boolean} atRest */
  update(page, atRest) {
    const field = page.editedField();
    const editedId = field?.id ?? '';
    const changed = editedId !== this.fields.editedId;
    this.fields.editedId = editedId;
    if (atRest || changed) this.showTree(page.accessibilityTree(), field);
    this.fields.showEdited(field);
  }

  /** @param {string} json @param {EditedField | null} field */
  showTree(json, field) {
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
    // Set before the focus comes, or the device's keyboard would rise over the program's own.
    if (focused && field) focused.inputMode = field.hasScreenKeyboard ? 'none' : 'text';
    const lost = hadFocus && !this.root.contains(document.activeElement);
    if (lost || (frame.focus !== this.focus && (hadFocus || focused))) {
      (focused ?? this.canvas).focus({preventScroll: true});
    }
    for (const item of frame.items) {
      const element = this.elements.get(`textbox ${item.id}`);
      if (PageFields.isField(element)) this.fields.showIdle(element, item);
    }
    this.focus = frame.focus;
    this.updating = false;
  }
}
