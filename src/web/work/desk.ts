import { WhoWinsError } from "../../core/error.js";
import { Random } from "../../core/random.js";
import { enclosedText } from "./enclosed.js";
import { isLink, readLink } from "./link.js";
import { SAMPLES } from "./samples.js";
import { Shelf } from "./shelf.js";
import { type Parcel, readParcel, type View, type Work, writeParcel } from "./work.js";

const OWN = new Shelf("localStorage", "work");
const UNREADABLE = new Shelf("localStorage", "work.unreadable");
const UNSAVED =
  "This browser will not store your work, so a reload would lose it. Share it to keep a copy.";

/**
 * The work on screen. A person's own outlives the tab. Work that came in a link, or enclosed in
 * the page, is a guest: it is shown instead, lasts as long as the tab, and replaces nothing unasked.
 */
export class Desk {
  /** The view that the address names, which may be none of the four. */
  view: string = "";
  /** Something that went wrong with opening or saving. */
  warning: string | null = null;
  onChange: () => void = () => {};
  private own: Parcel["work"] = {};
  private guest: Parcel["work"] | null = null;
  private readonly guestShelf: Shelf;

  constructor(enclosed: string) {
    // A page that is written again with other work must not show this tab's edits of the old.
    const stamp = new Random(enclosed).below(2 ** 53);
    this.guestShelf = new Shelf("sessionStorage", `guest.${stamp}`);
    this.readOwn();
    const guest = this.guestShelf.read() ?? enclosed;
    try {
      if (guest !== "") {
        this.receive(readParcel(guest, "The game in this page"));
      }
    } catch (error) {
      this.warn(error);
    }
  }

  get hasGuest(): boolean {
    return this.guest !== null;
  }

  get work(): Work {
    return { ...SAMPLES, ...(this.guest ?? this.own) };
  }

  /** It holds the open view even if that is untouched, since samples may change. */
  get parcel(): Parcel {
    const open = Object.entries(SAMPLES).filter(([view]) => view === this.view);
    return { view: this.view, work: { ...Object.fromEntries(open), ...(this.guest ?? this.own) } };
  }

  change<Name extends View>(view: Name, changes: Partial<Work[Name]>): void {
    const part = { [view]: { ...this.work[view], ...changes } };
    if (this.guest) {
      this.setGuest({ ...this.guest, ...part });
    } else {
      this.setOwn({ ...this.own, ...part });
    }
  }

  keepGuest(): void {
    this.setOwn({ ...this.own, ...this.guest });
    this.setGuest(null);
  }

  dismissGuest(): void {
    this.setGuest(null);
  }

  dismissWarning(): void {
    this.warning = null;
    this.onChange();
  }

  async followAddress(): Promise<void> {
    if (isLink(location.hash)) {
      await readLink(location.hash).then(
        (parcel) => {
          this.warning = null;
          this.receive(parcel);
        },
        (error) => this.warn(error),
      );
    } else if (location.hash !== "") {
      this.view = location.hash.slice(1);
    }
    // Otherwise a reload would open the link afresh, over any edits.
    history.replaceState(null, "", `#${this.view || "home"}`);
    this.onChange();
  }

  readOwn(): void {
    const saved = OWN.read();
    try {
      this.own = saved === null ? {} : readParcel(saved, "Your saved work").work;
    } catch (error) {
      UNREADABLE.write(saved ?? "");
      this.warn(error);
    }
    this.onChange();
  }

  private receive({ view, work }: Parcel): void {
    this.view = view;
    this.setGuest(work);
  }

  private setOwn(work: Parcel["work"]): void {
    this.own = work;
    this.store(OWN, work);
  }

  private setGuest(work: Parcel["work"] | null): void {
    this.guest = work;
    this.store(this.guestShelf, work);
  }

  private store(shelf: Shelf, work: Parcel["work"] | null): void {
    if (!shelf.write(work ? writeParcel({ view: this.view, work }) : "")) {
      this.warning = UNSAVED;
    }
    this.onChange();
  }

  private warn(error: unknown): void {
    if (!(error instanceof WhoWinsError)) {
      throw error;
    }
    this.warning = error.message;
  }
}

export async function openDesk(): Promise<Desk> {
  const desk = new Desk(await enclosedText());
  addEventListener("hashchange", () => desk.followAddress());
  // Another tab's edits arrive here, or the next edit in this one would undo them.
  addEventListener("storage", ({ key }) => key === OWN.key && desk.readOwn());
  await desk.followAddress();
  return desk;
}
