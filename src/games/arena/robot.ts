import { ArenaFighter, PROFILE, type Profile } from "./fighter.js";
import { ROBOT_ABILITY_COST } from "./fighter-interface.js";

/** Hits with its strength, and hardest while its battery is full. */
export class Robot extends ArenaFighter {
  private readonly maximumEnergy: number = 2 * super.getMagic();
  private energy: number = this.maximumEnergy;
  private bonus: number = 0;

  /** This spends the bonus, so a display must not call it. */
  getDamage(): number {
    const damage = this.getStrength() + this.bonus;
    this.bonus = 0;
    return damage;
  }

  /** Shockwave Punch: the next attack gains strength * (energy / maximum energy)^4. */
  useAbility(): boolean {
    if (this.energy < ROBOT_ABILITY_COST) {
      return false;
    }
    const charge = this.energy / this.maximumEnergy;
    // A power function can land just under a whole number: 81 * (2/3)^4 must be 16, not 15.
    this.bonus = Math.trunc(this.getStrength() * (charge * charge * charge * charge));
    this.energy -= ROBOT_ABILITY_COST;
    return true;
  }

  override reset(): void {
    super.reset();
    this.energy = this.maximumEnergy;
    this.bonus = 0;
  }

  [PROFILE](): Profile {
    const reserves = { energy: this.energy, bonus: this.bonus };
    return { class: "Robot", ability: "Shockwave Punch", reserves };
  }
}
