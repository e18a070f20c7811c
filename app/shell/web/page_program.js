/* exported PageProgram */

/** The WebAssembly: packed inside the single file, and on a host a file of its own. */
class PageProgram {
  constructor() {
    this.asLoaded = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
    this.packed = /** @type {HTMLElement} */ (this.asLoaded.querySelector('#wasm'));
    this.address = document.querySelector('link[as=fetch]')?.getAttribute('href');
    this.response = this.address ? this.fetchFile(this.address) : this.unpack();
  }

  async unpack() {
    const text = atob(this.packed.textContent ?? '');
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; ++at) bytes[at] = text.charCodeAt(at);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
  }

  /** @param {string} address @returns {Promise<Response>} */
  async fetchFile(address) {
    // Leaving the page fails the request too, and that must not bring the user back.
    let leaving = false;
    const noteLeaving = () => (leaving = true);
    addEventListener('beforeunload', noteLeaving);
    const response = await fetch(address).catch(() => null);
    removeEventListener('beforeunload', noteLeaving);
    if (response?.ok) return response;
    // A sandbox, a site's policy or file:// may forbid the request. The single file needs none.
    if (!leaving) location.replace(`raystep.html${location.search}${location.hash}`);
    return new Promise(() => {});
  }

  /** @param {StoredFiles} files @returns {Promise<Program>} */
  async load(files) {
    const response = await this.response;
    // Only from a stream does a browser compile while it loads, and keep what it has compiled.
    const module = await (response.headers.get('content-type') === 'application/wasm' ?
        WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer()));
    return new Promise((resolve, reject) => loadRaystep({
      files,
      instantiateWasm: (needs, done) => WebAssembly.instantiate(module, needs).then(done, reject),
    }).then(resolve, reject));
  }

  async keepForOffline() {
    if (this.address) await navigator.serviceWorker.register('offline.js');
  }

  /** The page as a single file that opens on a link. @param {string} fragment */
  async singleFile(fragment) {
    if (this.address && !this.packed.textContent) {
      const response = await fetch(this.address);
      if (!response.ok || !response.body) throw new Error(`${this.address}: ${response.status}`);
      const stream = response.body.pipeThrough(new CompressionStream('gzip'));
      const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
      this.packed.textContent = btoa(Array.from(bytes, (one) => String.fromCharCode(one)).join(''));
      for (const link of this.asLoaded.querySelectorAll('link:not([rel=icon])')) link.remove();
    }
    this.asLoaded.dataset.start = fragment;
    return `<!DOCTYPE html>\n${this.asLoaded.outerHTML}`;
  }
}
