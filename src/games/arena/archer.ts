import { ArenaFighter, PROFILE, type Profile } from "./fighter.js";

/** Hits with its speed, and gets faster every turn. */
export class Archer extends ArenaFighter {
  private bonusSpeed: number = 0;

  override getSpeed(): number {
    return super.getSpeed() + this.bonusSpeed;
  }

  getDamage(): number {
    return this.getSpeed();
  }

  /** Quickstep: one more speed until the next reset. It always works. */
  useAbility(): boolean {
    this.bonusSpeed += 1;
    return true;
  }

  override reset(): void {
    super.reset();
    this.bonusSpeed = 0;
  }

  [PROFILE](): Profile {
    return { class: "Archer", ability: "Quickstep", reserves: {} };
  }
}
