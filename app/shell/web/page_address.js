/* exported PageAddress */

/**
 * The tab's address and history. Each entry notes the draft that the tab had there, so that a
 * reload, Back, or a tab restored after a crash finds its own work and not another tab's.
 * It also notes its link, for when the address no longer has that and the draft has been dropped.
 *
 * Reloading a course site makes its frames afresh from their `src`, with no history. So a frame
 * also notes its draft in sessionStorage, under the link that it was opened with.
 */
class PageAddress {
  /** @param {StoredFiles} files */
  constructor(files) {
    this.files = files;
    this.knownHash = location.hash;
    /** The frame's key in sessionStorage. Empty outside a frame, and with no link. */
    this.frameKey = '';
    /** The link that this entry was opened with, or last copied. */
    this.link = '';
  }

  /** @param {Page} page */
  arrive(page) {
    this.knownHash = location.hash;
    // A saved copy of the page has a link inside, for a tab that is new.
    const inside = history.state ? '' : document.documentElement.dataset.start ?? '';
    const link = location.hash.slice(1) || history.state?.link || inside;
    this.link = link;
    const isFramedLink = link && window !== window.top;
    this.frameKey = history.state?.frameKey ?? (isFramedLink ? `frame:${link}` : '');
    const {draft = '', language = ''} = history.state ?? this.recallFrame() ?? {};
    if (draft && draft === this.files.lockedFolder()) return;
    // Whoever holds it is this tab before a crash, or a twin, which then goes on in a copy.
    if (draft) this.files.breakLocksIn(draft);
    page.arrive(draft, language, link);
  }

  /** Notes the draft, and takes a link out of the address once it shows something else.
   * @param {Page} page */
  update(page) {
    if (location.hash !== this.knownHash) return; // A link is about to arrive.
    const state = {draft: this.files.lockedFolder(), language: page.language()};
    const fragment = page.addressIsCurrent() ? location.hash.slice(1) : '';
    this.link = fragment || this.link;
    const noted = history.state ?? {};
    const isNoted = state.draft === noted.draft && state.language === noted.language &&
        this.link === noted.link;
    if (isNoted && (fragment || !location.hash)) return;
    this.replace({...state, link: this.link, frameKey: this.frameKey}, fragment);
    this.rememberFrame(state);
  }

  recallFrame() {
    try {
      return this.frameKey ? JSON.parse(sessionStorage.getItem(this.frameKey) ?? 'null') : null;
    } catch {
      return null; // Storage is blocked, so there is no draft either.
    }
  }

  /** @param {{draft: string, language: string}} state */
  rememberFrame(state) {
    try {
      if (this.frameKey) sessionStorage.setItem(this.frameKey, JSON.stringify(state));
    } catch {
      // The work is then still under "Unsaved work".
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
