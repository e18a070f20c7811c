/* exported listenToInput */

/**
 * Turns DOM events into the program's.
 * @param {HTMLCanvasElement} canvas
 * @param {PageServices} services
 * @param {PageFields} fields
 */
function listenToInput(canvas, services, fields) {
  const tell = services.tell;
  const pointers = new PagePointers(canvas, services);

  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('wheel', (event) => {
    if (services.framed && !document.hasFocus()) return; // The user is scrolling past.
    event.preventDefault();
    const perStep = [100, 3, 1][event.deltaMode]; // Pixels, lines or pages.
    if (!pointers.pressed) pointers.move(event);
    tell((page) => page.wheel(-event.deltaY / perStep));
  }, {passive: false});

  addEventListener('keydown', (event) => {
    // Windows reports AltGr as Ctrl + Alt. Alt with an arrow is the browser's Back and Forward.
    const ctrl = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (event.altKey && event.key.length > 1) return;
    // Tab is otherwise the browser's: it moves through the controls' elements, and out of the page.
    if (event.key === 'Tab' && !PageFields.submitsAnswer(event)) return;
    if (fields.leavesToBrowser(event, ctrl)) return;
    fields.sendSelection(); // Its own event may still be on its way.
    services.act((page) => {
      if (page.key(event.key, event.code, event.shiftKey, ctrl)) event.preventDefault();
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
  addEventListener('paste', (event) => {
    if (!PageFields.isField(document.activeElement)) receive(event, event.clipboardData);
  });
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('dragover', (event) => event.preventDefault());
}
