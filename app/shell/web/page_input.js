/* exported listenToInput */

/**
 * Turns DOM events into the program's.
 * @param {HTMLCanvasElement} canvas
 * @param {PageServices} services
 */
function listenToInput(canvas, services) {
  const tell = services.tell;
  /** @type {{id: number, secondary: boolean} | null} A palm or a second finger is ignored. */
  let pressed = null;

  const isOther = (/** @type {PointerEvent} */ event) => pressed && pressed.id !== event.pointerId;
  const move = (/** @type {MouseEvent} */ event) => {
    const box = canvas.getBoundingClientRect();
    tell((page) => page.pointerMoved((event.clientX - box.left) * canvas.width / box.width,
                                     (event.clientY - box.top) * canvas.height / box.height));
  };
  const release = (/** @type {PointerEvent} */ event) => {
    if (!pressed || isOther(event)) return;
    const secondary = pressed.secondary;
    pressed = null;
    if (event.type === 'pointerup') move(event);
    tell((page) => page.pointerButton(false, secondary));
  };

  canvas.addEventListener('pointerdown', (event) => {
    if (pressed || event.button > 2) return;
    const secondary = event.button !== 0;
    pressed = {id: event.pointerId, secondary};
    canvas.setPointerCapture(event.pointerId);
    move(event);
    tell((page) => page.pointerButton(true, secondary));
  });
  canvas.addEventListener('pointermove', (event) => {
    if (isOther(event)) return;
    // The points in between keep a fast stroke's curve.
    const path = event.getCoalescedEvents?.() ?? [];
    (path.length > 0 ? path : [event]).forEach(move);
  });
  canvas.addEventListener('pointerup', release);
  canvas.addEventListener('pointercancel', release);
  canvas.addEventListener('pointerleave', (event) => {
    // A finger leaves the pointer where it tapped, which keeps a tapped variable lit.
    if (event.pointerType === 'mouse') tell((page) => page.pointerLeft());
  });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    const perStep = [100, 3, 1][event.deltaMode]; // Pixels, lines or pages.
    if (!pressed) move(event);
    tell((page) => page.wheel(-event.deltaY / perStep));
  }, {passive: false});

  addEventListener('keydown', (event) => {
    // Windows reports AltGr as Ctrl + Alt. Alt with an arrow is the browser's Back and Forward.
    const ctrl = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (event.altKey && event.key.length > 1) return;
    tell((page) => {
      if (page.key(event.key, event.shiftKey, ctrl)) event.preventDefault();
    });
  });

  /** @param {Event} event @param {DataTransfer | null} data */
  const receive = (event, data) => {
    event.preventDefault();
    const text = data?.getData('text/plain') ?? '';
    // A spreadsheet puts a picture of the cells on the clipboard beside their text.
    const file = data?.files[0];
    if (file && !(text && file.type.startsWith('image/'))) services.receiveFiles([...data.files]);
    else tell((page) => page.receive(text, ''));
  };
  addEventListener('paste', (event) => receive(event, event.clipboardData));
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('dragover', (event) => event.preventDefault());
}
