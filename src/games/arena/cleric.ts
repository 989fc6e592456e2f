import { ArenaFighter, PROFILE, type Profile } from "./fighter.js";
import { CLERIC_ABILITY_COST } from "./fighter-interface.js";

/** Hits with its magic, and heals while its mana lasts. */
export class Cleric extends ArenaFighter {
  private readonly maximumMana: number = 5 * super.getMagic();
  private mana: number = this.maximumMana;

  getDamage(): number {
    return this.getMagic();
  }

  /** Healing Light: heals by a third of its magic. It spends the mana even at full health. */
  useAbility(): boolean {
    if (this.mana < CLERIC_ABILITY_COST) {
      return false;
    }
    this.heal(Math.floor(this.getMagic() / 3));
    this.mana -= CLERIC_ABILITY_COST;
    return true;
  }

  override regenerate(): void {
    super.regenerate();
    const gain = Math.max(1, Math.floor(this.getMagic() / 5));
    this.mana = Math.min(this.maximumMana, this.mana + gain);
  }

  override reset(): void {
    super.reset();
    this.mana = this.maximumMana;
  }

  [PROFILE](): Profile {
    return { class: "Cleric", ability: "Healing Light", reserves: { mana: this.mana } };
  }
}
