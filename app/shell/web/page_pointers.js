/* exported PagePointers */

/** A mouse, a pen and fingers: one of them presses, two fingers pinch, and a palm does nothing. */
class PagePointers {
  /** @param {HTMLCanvasElement} canvas @param {PageServices} services */
  constructor(canvas, services) {
    this.canvas = canvas;
    this.tell = services.tell;
    this.act = services.act;
    /** @type {{first: PointerEvent, last: PointerEvent, moved: boolean} | null} */
    this.pressed = null;
    /** @type {PointerEvent[]} */
    this.pinching = [];
    canvas.addEventListener('pointerdown', (event) => this.down(event));
    canvas.addEventListener('pointermove', (event) => this.drag(event));
    canvas.addEventListener('pointerup', (event) => this.up(event));
    canvas.addEventListener('pointercancel', (event) => this.up(event));
    canvas.addEventListener('pointerleave', (event) => {
      // A finger leaves the pointer where it tapped, which keeps a tapped variable lit.
      if (event.pointerType === 'mouse') this.tell((page) => page.pointerLeft());
    });
  }

  /** @param {PointerEvent} event */
  static isPalm(event) {
    return event.pointerType === 'touch' && Math.min(event.width, event.height) > 90;
  }

  /** Not every screen reports a contact's size. There a palm shows by lying still.
   * @param {PointerEvent} event @param {number} milliseconds */
  hasRested(event, milliseconds) {
    const pressed = this.pressed;
    return pressed?.first.pointerType === 'touch' && !pressed.moved &&
        event.timeStamp - pressed.first.timeStamp > milliseconds;
  }

  /** @param {MouseEvent} event @returns {[number, number]} */
  pixelsOf(event) {
    const box = this.canvas.getBoundingClientRect();
    return [(event.clientX - box.left) * this.canvas.width / box.width,
            (event.clientY - box.top) * this.canvas.height / box.height];
  }

  /** @param {MouseEvent} event */
  move(event) {
    this.tell((page) => page.pointerMoved(...this.pixelsOf(event)));
  }

  cancel() {
    this.pressed = null;
    this.tell((page) => page.pointerCancelled());
  }

  /** @param {PointerEvent} event */
  down(event) {
    if (event.button > 2 || PagePointers.isPalm(event) || this.pinching.length > 0) return;
    const before = this.pressed;
    if (before) {
      const takesOver = event.pointerType !== 'touch' || this.hasRested(event, 600);
      const isLate = event.timeStamp - before.first.timeStamp > 600;
      if (before.first.pointerType !== 'touch' || (isLate && !takesOver)) return;
      this.cancel();
      if (!takesOver) {
        this.pinching = [before.last, event];
        return;
      }
    }
    this.pressed = {first: event, last: event, moved: false};
    this.canvas.setPointerCapture(event.pointerId);
    this.move(event);
    const byTouch = event.pointerType !== 'mouse';
    this.tell((page) => page.pointerButton(true, event.button !== 0, byTouch));
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const finger = this.pinching.findIndex((other) => other.pointerId === event.pointerId);
    if (finger >= 0) return this.pinch(finger, event);
    const pressed = this.pressed;
    if (pressed && pressed.first.pointerId !== event.pointerId) return;
    if (!pressed && event.pointerType === 'touch') return;
    if (pressed && PagePointers.isPalm(event)) return this.cancel();
    if (pressed) {
      const {clientX, clientY} = pressed.first;
      pressed.moved ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > 12;
      pressed.last = event;
    }
    // The points in between keep a fast stroke's curve.
    const path = event.getCoalescedEvents?.() ?? [];
    (path.length > 0 ? path : [event]).forEach((point) => this.move(point));
  }

  /** @param {number} finger @param {PointerEvent} event */
  pinch(finger, event) {
    const measure = () => {
      const [[ax, ay], [bx, by]] = this.pinching.map((touch) => this.pixelsOf(touch));
      const spread = Math.max(1, Math.hypot(ax - bx, ay - by));
      return {x: (ax + bx) / 2, y: (ay + by) / 2, spread};
    };
    const from = measure();
    this.pinching[finger] = event;
    const to = measure();
    this.tell((page) => page.pinch(from.x, from.y, to.x, to.y, to.spread / from.spread));
  }

  /** @param {PointerEvent} event */
  up(event) {
    if (this.pinching.some((touch) => touch.pointerId === event.pointerId)) this.pinching = [];
    const first = this.pressed?.first;
    if (first?.pointerId !== event.pointerId) return;
    if (event.type === 'pointercancel' || this.hasRested(event, 2500)) return this.cancel();
    this.pressed = null;
    this.move(event);
    const byTouch = first.pointerType !== 'mouse';
    this.act((page) => page.pointerButton(false, first.button !== 0, byTouch));
  }
}
