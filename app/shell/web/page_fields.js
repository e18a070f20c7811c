/* exported PageFields */

/**
 * A text field's element is a real, unseen input, since only there does a browser compose dead
 * keys, run an input method, or always allow a paste. The browser edits it and the program draws
 * it; whichever changes the text or the selection, the other follows.
 */
class PageFields {
  /** @param {PageServices} services */
  constructor(services) {
    this.services = services;
    /** Empty while no field is being edited. */
    this.editedId = '';
    /** What each side held when they last agreed, as JSON. */
    this.inProgram = '';
    this.inElement = '';
    document.addEventListener('input', (event) => this.sendChange(event.target));
    document.addEventListener('selectionchange', () => this.sendSelection());
  }

  /** @param {unknown} target @returns {target is FieldElement} */
  static isField(target) {
    return (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) &&
        'id' in target.dataset;
  }

  /** Tab after an answer checks it and goes on to the table's next cell, as Enter does.
   * @param {KeyboardEvent} tab */
  static submitsAnswer({target, shiftKey}) {
    return !shiftKey && PageFields.isField(target) && target.dataset.id === 'answer' &&
        target.value.trim() !== '';
  }

  /** @param {boolean} multiline */
  static createElement(multiline) {
    const element = document.createElement(multiline ? 'textarea' : 'input');
    const plain = {autocomplete: 'off', autocapitalize: 'off', autocorrect: 'off'};
    for (const [name, value] of Object.entries(plain)) element.setAttribute(name, value);
    element.spellcheck = false;
    return element;
  }

  /** The text, the anchor and the caret, in code points.
   * @param {FieldElement} element @returns {[string, number, number]} */
  static read({value, selectionStart, selectionEnd, selectionDirection}) {
    const [start, end] =
        [selectionStart, selectionEnd].map((units) => [...value.slice(0, units ?? 0)].length);
    return selectionDirection === 'backward' ? [value, end, start] : [value, start, end];
  }

  /** Sets only what differs, since setting ends a composition and empties the browser's undo.
   * @param {FieldElement} element @param {EditedField} field */
  static write(element, {text, anchor, caret}) {
    if (element.value !== text) element.value = text;
    const [, oldAnchor, oldCaret] = PageFields.read(element);
    if (oldAnchor === anchor && oldCaret === caret) return;
    const [start, end] = [Math.min(anchor, caret), Math.max(anchor, caret)]
        .map((place) => [...text].slice(0, place).join('').length);
    element.setSelectionRange(start, end, caret < anchor ? 'backward' : 'forward');
  }

  /** Whether the browser acts on the key, and not the program.
   * @param {KeyboardEvent} event @param {boolean} ctrl */
  leavesToBrowser(event, ctrl) {
    const {key, target} = event;
    if (!PageFields.isField(target)) return false;
    // Safari marks the key that ends a composition only by this code.
    if (event.isComposing || event.keyCode === 229) return true;
    const editing = this.editedId !== '';
    if (key.length === 1 && ctrl) return (editing ? 'acvxyz' : 'acvx').includes(key.toLowerCase());
    if (key.length === 1) return editing || key !== ' ';
    if (key === 'Backspace' || key === 'Delete') return true;
    // Only the program knows where its lines wrap.
    const ownKeys = target instanceof HTMLTextAreaElement ? ['Enter'] : ['Home', 'End'];
    return editing && ['ArrowLeft', 'ArrowRight', ...ownKeys].includes(key);
  }

  /** @param {EventTarget | null} element */
  sendChange(element) {
    if (!PageFields.isField(element)) return;
    const state = PageFields.read(element);
    this.inElement = JSON.stringify(state);
    this.inProgram = ''; // It may refuse the change, and the element must then go back.
    this.services.act((page) => page.editField(...state));
  }

  sendSelection() {
    const element = document.activeElement;
    if (PageFields.isField(element) && element.dataset.id === this.editedId &&
        JSON.stringify(PageFields.read(element)) !== this.inElement) this.sendChange(element);
  }

  /** Gives a field that is not being edited its text.
   * @param {FieldElement} element @param {TreeItem} item */
  showIdle(element, {id, value = ''}) {
    if (id === this.editedId) return;
    if (element.value !== value) element.value = value;
    // As on the desktop, typing replaces a line and adds to several.
    const start = element instanceof HTMLTextAreaElement ? value.length : 0;
    if (element === document.activeElement) element.setSelectionRange(start, value.length);
  }

  /** @param {EditedField | null} field */
  showEdited(field) {
    const element = document.activeElement;
    if (!field || !PageFields.isField(element) || element.dataset.id !== field.id) {
      this.inProgram = '';
    } else if (this.inProgram !== JSON.stringify(field)) {
      PageFields.write(element, field);
      this.inProgram = JSON.stringify(field);
      this.inElement = JSON.stringify(PageFields.read(element));
    }
  }
}
