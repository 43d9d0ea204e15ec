// One localStorage entry for each setting and each run, so that two tabs never overwrite each
// other's changes.
import { queueText, readText } from './wasm.js';

/** Mirrors page::StorageResult. */
const storageResult = { success: 0, blocked: 1, full: 2 };

/** @param {() => void} access */
function accessStorage(access) {
  try {
    access();
    return storageResult.success;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    return isFull ? storageResult.full : storageResult.blocked;
  }
}

export const storageImports = {
  /** @param {number} keyPrefix */
  read_entries(keyPrefix) {
    const prefix = readText(keyPrefix);
    /** @type {[string, string][]} */
    let entries = [];
    accessStorage(() => {
      entries = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    });
    entries.forEach(([key, value]) => queueText(key.slice(prefix.length), value));
    return entries.length;
  },

  /**
   * @param {number} key
   * @param {number} value
   */
  write_entry(key, value) {
    return accessStorage(() => localStorage.setItem(readText(key), readText(value)));
  },

  /** @param {number} key */
  remove_entry(key) {
    return accessStorage(() => localStorage.removeItem(readText(key)));
  },
};
