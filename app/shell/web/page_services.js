/* exported PageServices */

/** What the program asks of the browser. All that it hands over goes into the page as text. */
class PageServices {
  /**
   * @param {PageAddress} address
   * @param {PageProgram} source
   * @param {PagePictures} pictures
   * @param {(action: (page: Page) => void) => void} tell Runs an action on the program, then draws.
   * @param {(action: (page: Page) => void) => void} act As `tell`, and has the program act on it
   *     before the event's handler returns.
   * @param {number} maxFileBytes
   */
  constructor(address, source, pictures, tell, act, maxFileBytes) {
    this.address = address;
    this.source = source;
    this.pictures = pictures;
    this.tell = tell;
    this.act = act;
    this.maxFileBytes = maxFileBytes;
    this.wantsFullScreen = false;
    this.framed = window !== window.top;
    this.picker = /** @type {HTMLInputElement} */ (document.getElementById('picker'));
    this.picker.addEventListener('change', async () => {
      await this.receiveFiles([...this.picker.files ?? []]);
      this.picker.value = ''; // Or picking the same file again would be no change.
    });
    document.addEventListener('fullscreenchange', () => {
      // The browser keeps the Esc that leaves full screen to itself.
      if (this.wantsFullScreen && !document.fullscreenElement) {
        tell((page) => page.key('Escape', '', false, false));
      }
    });
  }

  pickFile() {
    this.picker.click();
  }

  /** Files that come together are one thing to open. @param {File[]} files */
  async receiveFiles(files) {
    // One byte past the limit is enough to be refused. A folder counts as an empty file.
    const contents = await Promise.all(files.map(async (file) =>
      new Uint8Array(await file.slice(0, this.maxFileBytes + 1).arrayBuffer().catch(() => []))));
    this.tell((page) => page.receiveFiles(contents, files.map((file) => file.name)));
  }

  /** @param {string} name @param {BlobPart} bytes */
  download(name, bytes) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }

  /** @param {string} name @param {string} fragment */
  downloadPage(name, fragment) {
    this.source.singleFile(fragment).then((html) => this.download(name, html),
                                          () => this.tell((page) => page.pageNotSaved()));
  }

  /** @param {string} checksum @param {Uint8Array} bytes A view of the program's memory. */
  storePicture(checksum, bytes) {
    this.pictures.store(checksum, bytes.slice())
        .catch(() => this.tell((page) => page.pictureNotStored()));
  }

  /** @param {string} checksum */
  async requestPicture(checksum) {
    const bytes = await this.pictures.load(checksum);
    this.tell((page) => page.restorePicture(checksum, bytes));
  }

  /** Asks the browser not to evict the stored work. It may refuse, or lack the means. */
  requestPersistence() {
    navigator.storage?.persist?.().catch(() => {});
  }

  ownAddress() {
    return /^(https?|file):/.test(location.href) ? this.address.withFragment('') : '';
  }

  /** @param {string} text */
  async copy(text) {
    let done = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A page served over plain http has no navigator.clipboard.
      const fill = (/** @type {ClipboardEvent} */ event) => {
        event.clipboardData?.setData('text/plain', text);
        event.preventDefault();
      };
      document.addEventListener('copy', fill);
      done = document.execCommand('copy');
      document.removeEventListener('copy', fill);
    }
    this.tell((page) => page.copied(done, performance.now() / 1000));
  }

  /** @param {string} fragment @param {string} typedAddress For a page that has none. */
  copyLink(fragment, typedAddress) {
    this.address.replace(history.state, fragment);
    this.copy(`${this.ownAddress() || typedAddress}#${fragment}`);
  }

  async requestPaste() {
    try {
      const text = await navigator.clipboard.readText();
      this.tell((page) => page.receive(text, ''));
    } catch {
      this.tell((page) => page.clipboardRefused());
    }
  }

  /** @param {boolean} on */
  async setFullScreen(on) {
    this.wantsFullScreen = on;
    try {
      await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      // Refused, or left already: presenting then fills the tab alone.
    }
  }

  /** @param {string} title */
  setTitle(title) {
    document.title = title;
  }

  /** @param {string} text @param {string} language */
  announceStep(text, language) {
    if (document.documentElement.lang !== language) document.documentElement.lang = language;
    this.speak('step', text);
  }

  /** @param {string} text */
  announceNotices(text) {
    this.speak('notices', text);
  }

  /** @param {string} id @param {string} text */
  speak(id, text) {
    const region = document.getElementById(id);
    // Setting the same text again would have it read out again.
    if (!region || region.textContent === text) return;
    region.lang = document.documentElement.lang;
    region.textContent = text;
  }

  /** @param {string} text @param {string} language */
  showFailure(text, language) {
    const paragraph = document.createElement('p');
    paragraph.lang = language;
    paragraph.textContent = text;
    document.getElementById('failure')?.append(paragraph);
    document.body.className = 'failed';
  }
}
