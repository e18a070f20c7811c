/** Starts the program, and draws a frame only when an event or the program asks for one. */
async function startPage() {
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('canvas'));
  const files = new StoredFiles();
  const progress = /** @type {HTMLProgressElement} */ (document.querySelector('progress'));
  const source = new PageProgram();
  progress.value = 1;
  const program = await source.load(files);
  progress.value = 2;
  program.listStoredFiles();
  const address = new PageAddress(files);
  const pictures = new PagePictures(files);
  const services = new PageServices(address, source, pictures, tell, act, program.maxFileBytes);
  const page = new program.Page(services);
  const fields = new PageFields(services);
  const accessibility = new PageAccessibility(canvas, services, fields);
  let canDraw = page.startGraphics();
  if (!canDraw) return;
  let frameAsked = false;
  let timer = 0;

  /** @param {(page: Page) => void} action */
  function tell(action) {
    if (files.lostLock()) page.leaveDraft();
    action(page);
    wake();
  }

  /** @param {(page: Page) => void} action */
  function act(action) {
    tell(action);
    page.act(performance.now() / 1000);
    accessibility.update(page, false);
  }

  function wake() {
    if (frameAsked) return;
    frameAsked = true;
    canvas.ariaBusy = 'true';
    requestAnimationFrame(draw);
  }

  function draw() {
    frameAsked = false;
    clearTimeout(timer);
    if (!canDraw) return;
    if (files.lostLock()) page.leaveDraft();
    const box = canvas.getBoundingClientRect();
    const [width, height] =
        [box.width, box.height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, {width, height});
    let wait;
    try {
      wait = page.frame(width, height, devicePixelRatio, performance.now() / 1000);
    } catch (error) {
      canDraw = false;
      document.body.className = 'stopped';
      throw error;
    }
    address.update(page);
    accessibility.update(page, wait !== 0);
    if (wait === 0) wake();
    if (wait > 0) timer = window.setTimeout(wake, wait * 1000);
    canvas.ariaBusy = String(frameAsked);
  }

  /** Moving to another screen changes the ratio and may leave the size alone. */
  function watchPixelRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`)
        .addEventListener('change', watchPixelRatio, {once: true});
    wake();
  }

  /** Returns whether the work would outlast the tab. */
  function keepWork() {
    let kept = true;
    tell(() => (kept = page.keepWork()));
    address.update(page);
    return kept;
  }

  addEventListener('resize', wake);
  addEventListener('popstate', () => tell(() => address.arrive(page)));
  addEventListener('storage', (event) => {
    if (event.oldValue === null || event.newValue === null) program.listStoredFiles();
    if (files.lostLock()) keepWork();
  });
  // A hidden tab gets no frames, and may be closed with no further event.
  document.addEventListener('visibilitychange', () => {
    program.listStoredFiles();
    keepWork();
  });
  addEventListener('beforeunload', (event) => {
    if (!keepWork()) event.preventDefault();
  });
  addEventListener('pagehide', () => {
    keepWork();
    files.renewLocks(0);
  });
  addEventListener('pageshow', () => files.renewLocks());
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // Asks for the context back.
    canDraw = false;
    keepWork();
    setTimeout(() => canDraw || (document.body.className = 'stopped'), 5000);
  });
  canvas.addEventListener('webglcontextrestored', () => {
    canDraw = page.startGraphics();
    if (canDraw) document.body.className = 'running';
    wake();
  });

  const wishes =
      ['color-scheme: dark', 'reduced-motion: reduce'].map((is) => matchMedia(`(prefers-${is})`));
  const followSystem = () => tell(() => page.followSystem(wishes[0].matches, wishes[1].matches));
  for (const wish of wishes) wish.addEventListener('change', followSystem);
  followSystem();

  address.arrive(page);
  const embeddedLink = document.documentElement.dataset.start;
  if (embeddedLink) page.offerLesson(embeddedLink);
  listenToInput(canvas, services, fields);
  watchPixelRatio();
  window.raystep = page;
  document.body.className = 'running';
  // In a course site the keys and the scrolling stay the site's, until the user comes here.
  if (!services.framed) canvas.focus();
  source.keepForOffline().catch(() => {}); // It works online without.
  pictures.removeUnused().catch(() => {}); // Where storage is blocked there are none.
}

startPage().catch((error) => {
  document.body.className = 'stopped';
  throw error;
});
