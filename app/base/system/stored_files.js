/* exported StoredFiles */

/**
 * Text files and their locks in localStorage, which all tabs share and which can still be written
 * while a page closes.
 *
 * A lock is a lease, since a crashed tab cannot give it back. A tab that slept past its lease may
 * find it taken, and must ask `lostLock` before it writes.
 */
class StoredFiles {
  constructor() {
    this.owner = crypto.getRandomValues(new Uint32Array(2)).join('-');
    /** @type {Map<number, string>} The paths locked by this tab, by handle. */
    this.locks = new Map();
    this.handles = 0;
    // A hidden tab's timers may run only once a minute.
    this.leaseMilliseconds = 90000;
    setInterval(() => this.renewLocks(), 10000);
  }

  /** @returns {string[]} */
  keys() {
    try {
      return Object.keys(localStorage);
    } catch {
      return []; // The user has blocked storage. The first write says so.
    }
  }

  /** @param {string} key */
  get(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {string} text */
  set(key, text) {
    try {
      localStorage.setItem(key, text);
      return 'done';
    } catch (error) {
      const full = error instanceof DOMException && error.name === 'QuotaExceededError';
      return full ? 'full' : 'denied';
    }
  }

  list() {
    return this.keys().filter((key) => key.startsWith('file:/raystep/')).map((key) => key.slice(5));
  }

  /** @param {string} path */
  read(path) {
    return this.get(`file:${path}`);
  }

  /** @param {string} path @param {string} text */
  write(path, text) {
    return this.set(`file:${path}`, text);
  }

  /** @param {string} from @param {string} to */
  rename(from, to) {
    const outcome = this.write(to, this.read(from) ?? '');
    if (outcome === 'done') localStorage.removeItem(`file:${from}`);
    return outcome;
  }

  /** @param {string} folder */
  removeFolder(folder) {
    this.removeKeys(`file:${folder}/`);
    this.breakLocksIn(folder);
  }

  /** @param {string} folder */
  breakLocksIn(folder) {
    this.removeKeys(`lock:${folder}/`);
  }

  /** @param {string} prefix */
  removeKeys(prefix) {
    for (const key of this.keys()) {
      if (key.startsWith(prefix)) localStorage.removeItem(key);
    }
  }

  /** @param {string} path */
  lease(path) {
    const [owner, until] = (this.get(`lock:${path}`) ?? '').split(' ');
    return {ours: owner === this.owner, running: Number(until) > Date.now()};
  }

  /** @param {string} path @param {number} milliseconds */
  writeLease(path, milliseconds) {
    return this.set(`lock:${path}`, `${this.owner} ${Date.now() + milliseconds}`);
  }

  /** @param {string} path */
  isLocked(path) {
    const lease = this.lease(path);
    return lease.ours || lease.running;
  }

  /** @param {string} path @returns {number | string} A handle, or why there is none. */
  lock(path) {
    // With storage full, a draft must still open or be deleted, or room could never be made.
    const outcome = this.writeLease(path, this.leaseMilliseconds);
    if (outcome === 'denied') return outcome;
    if (outcome === 'done') this.locks.set(this.handles, path);
    return this.handles++;
  }

  /** @param {number} handle */
  unlock(handle) {
    const path = this.locks.get(handle);
    if (path && this.lease(path).ours) localStorage.removeItem(`lock:${path}`);
    this.locks.delete(handle);
  }

  /** With 0, other tabs may take the locks, and this one keeps those that they leave alone. */
  renewLocks(milliseconds = this.leaseMilliseconds) {
    for (const path of this.locks.values()) {
      if (this.lease(path).ours) this.writeLease(path, milliseconds);
    }
  }

  lostLock() {
    return [...this.locks.values()].some((path) => !this.lease(path).ours);
  }

  /** The folder of this tab's draft; empty if it has none. */
  lockedFolder() {
    const [path = ''] = this.locks.values();
    return path.replace(/\/[^/]*$/, '');
  }
}
