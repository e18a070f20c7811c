/* exported PagePictures */

/**
 * The pictures that were given to maps, by checksum. They are in IndexedDB, since one map's could
 * fill localStorage and leave no room for the work. A draft names the checksums that it needs.
 */
class PagePictures {
  /** @param {StoredFiles} files */
  constructor(files) {
    this.files = files;
    /** @type {Promise<IDBDatabase> | undefined} */
    this.database = undefined;
  }

  /** @template T
   * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} ask
   * @returns {Promise<T>} Settles once the transaction is over. */
  async transact(mode, ask) {
    this.database ??= new Promise((resolve, reject) => {
      const request = indexedDB.open('raystep');
      request.onupgradeneeded =
          () => request.result.createObjectStore('pictures').createIndex('storedAt', 'storedAt');
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
    const transaction = (await this.database).transaction('pictures', mode);
    const request = ask(transaction.objectStore('pictures'));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  /** @param {string} checksum @param {Uint8Array} bytes */
  store(checksum, bytes) {
    const entry = {bytes, storedAt: Date.now()};
    return this.transact('readwrite', (store) => store.put(entry, checksum));
  }

  /** @param {string} checksum @returns {Promise<Uint8Array>} Empty if it is not there. */
  async load(checksum) {
    const entry = await this.transact('readonly', (store) => store.get(checksum)).catch(() => null);
    return entry?.bytes ?? new Uint8Array();
  }

  /** Deletes those that no draft names. A new one stays, as its draft may be still to come. */
  async removeUnused() {
    const dayMilliseconds = 24 * 60 * 60 * 1000;
    const old = IDBKeyRange.upperBound(Date.now() - dayMilliseconds);
    const checksums =
        await this.transact('readonly', (store) => store.index('storedAt').getAllKeys(old));
    if (checksums.length === 0) return;
    const texts = this.files.list().map((path) => this.files.read(path) ?? '');
    for (const checksum of checksums) {
      if (texts.some((text) => text.includes(String(checksum)))) continue;
      await this.transact('readwrite', (store) => store.delete(checksum));
    }
  }
}
