/* exported PageAddress */

/**
 * The tab's address and history. Each entry notes the draft that the tab had there, so that a
 * reload, Back, or a tab restored after a crash finds its own work and not another tab's.
 */
class PageAddress {
  /** @param {StoredFiles} files */
  constructor(files) {
    this.files = files;
    this.knownHash = location.hash;
  }

  /** @param {Page} page */
  arrive(page) {
    this.knownHash = location.hash;
    const {draft = '', language = ''} = history.state ?? {};
    if (draft && draft === this.files.lockedFolder()) return;
    // Whoever holds it is this tab before a crash, or a twin, which then goes on in a copy.
    if (draft) this.files.breakLocksIn(draft);
    // A saved copy of the page has a link inside, for a tab that is new.
    const inside = history.state ? '' : document.documentElement.dataset.start ?? '';
    page.arrive(draft, language, location.hash.slice(1) || inside);
  }

  /** Notes the draft, and takes a link out of the address once it shows something else.
   * @param {Page} page */
  update(page) {
    if (location.hash !== this.knownHash) return; // A link is about to arrive.
    const state = {draft: this.files.lockedFolder(), language: page.language()};
    const fragment = page.addressIsCurrent() ? location.hash.slice(1) : '';
    if (JSON.stringify(state) !== JSON.stringify(history.state) || (location.hash && !fragment)) {
      this.replace(state, fragment);
    }
  }

  /** @param {unknown} state @param {string} fragment */
  replace(state, fragment) {
    try {
      history.replaceState(state, '', this.withFragment(fragment));
    } catch {
      // Browsers limit how often a page may do this. The next frame tries again.
    }
    this.knownHash = location.hash;
  }

  /** @param {string} fragment */
  withFragment(fragment) {
    return location.href.split('#')[0] + (fragment ? `#${fragment}` : '');
  }
}
