/** One named text in the browser's storage, which may be full or forbidden. */
export class Shelf {
  readonly key: string;
  private readonly storage: "localStorage" | "sessionStorage";

  constructor(storage: Shelf["storage"], name: string) {
    this.storage = storage;
    this.key = `whowins.${name}`;
  }

  read(): string | null {
    try {
      return window[this.storage].getItem(this.key);
    } catch {
      return null;
    }
  }

  /** Whether the browser took it. */
  write(text: string): boolean {
    try {
      window[this.storage].setItem(this.key, text);
      return true;
    } catch {
      return false;
    }
  }
}
