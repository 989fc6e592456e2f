const PREFIX = "whowins.";

/** The page's own part of a browser's storage, which may be full or forbidden. */
export class TextStore {
  private readonly storage: () => Storage;

  /** Even naming `localStorage` throws where it is forbidden, so it is given as a function. */
  constructor(storage: () => Storage) {
    this.storage = storage;
  }

  keys(): string[] {
    const all = this.guarded((storage) =>
      Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ""),
    );
    return (all ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  }

  read(key: string): string | null {
    return this.guarded((storage) => storage.getItem(PREFIX + key));
  }

  /** Whether the browser took it. */
  write(key: string, text: string): boolean {
    return this.guarded((storage) => storage.setItem(PREFIX + key, text)) !== null;
  }

  remove(key: string): void {
    this.guarded((storage) => storage.removeItem(PREFIX + key));
  }

  private guarded<Result>(use: (storage: Storage) => Result): Result | null {
    try {
      return use(this.storage());
    } catch {
      return null;
    }
  }
}

/** What each tab keeps for itself. A new tab starts from what any tab wrote last. */
export class TabMemory {
  private readonly values: Map<string, string | null> = new Map();
  private readonly browser: TextStore;
  private readonly tab: TextStore;

  constructor(browser: TextStore, tab: TextStore) {
    this.browser = browser;
    this.tab = tab;
  }

  read(key: string): string | null {
    if (!this.values.has(key)) {
      this.keep(key, this.tab.read(key) ?? this.browser.read(key) ?? "");
    }
    return this.values.get(key) || null;
  }

  /** What any tab wrote last. */
  readShared(key: string): string | null {
    return this.browser.read(key);
  }

  write(key: string, text: string): void {
    this.keep(key, text);
    this.browser.write(key, text);
  }

  remove(key: string): void {
    this.browser.remove(key);
  }

  private keep(key: string, text: string): void {
    this.values.set(key, text);
    this.tab.write(key, text);
  }
}

export const BROWSER_STORE: TextStore = new TextStore(() => localStorage);
export const TAB_STORE: TextStore = new TextStore(() => sessionStorage);
