import type { JSX } from "preact";
import type { DodgeballThrow } from "../../games/dodgeball/game.js";

const RADIUS = 158;
const CALLS = { catch: "Caught!", hit: "Hit!", miss: "Miss" } as const;

interface Props {
  readonly players: number;
  readonly count: number;
  /** The throws so far, of which the last is acted out. */
  readonly throws: readonly DodgeballThrow[];
  readonly speed: number;
}

/** The milliseconds that counting round takes. However long the count, it is over in a second. */
function countTime(count: number): number {
  return Math.min(1000, 220 * count);
}

export function throwTime(count: number): number {
  return countTime(count) + 1400;
}

/** The style sheet animates the last throw. Without motion, it is a diagram of that throw. */
export function CircleDiagram({ players, count, throws, speed }: Props): JSX.Element {
  const thrown = throws.at(-1);
  const gone = new Set(throws.slice(0, -1).map(({ out }) => out));
  const seats = Array.from({ length: players }, (_, index) => index + 1);
  const circle = seats.filter((seat) => !gone.has(seat));
  const left = circle.filter((seat) => seat !== thrown?.out);
  const holder = thrown?.next ?? 1;
  const size = Math.min(23, (2.7 * RADIUS) / players);
  const spot = (seat: number, radius: number): { x: number; y: number } => {
    const angle = (2 * Math.PI * (seat - 1)) / players;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  };
  const hands = (seat: number): { x: number; y: number } => spot(seat, RADIUS - size - 11);
  const shift = ({ x, y }: { x: number; y: number }): string => `${x}px ${y}px`;
  const [from, to] = [hands(thrown?.thrower ?? 1), hands(thrown?.target ?? 1)];
  const role = (seat: number): string =>
    gone.has(seat) ? "gone" : seat === thrown?.out ? "leaving" : seat === holder ? "holder" : "";
  const counted = thrown ? countedSeats(circle, thrown.target, thrown.thrower, count) : [];

  return (
    <svg
      key={throws.length}
      class={thrown ? "court in-play" : "court"}
      viewBox="-210 -210 420 420"
      role="img"
      aria-label={`Still in: ${left.join(", ")}. Player ${holder} has the ball.`}
      style={{ "--count": `${countTime(count) / speed}ms`, "--flight": `${450 / speed}ms` }}
    >
      <circle class="floor" r={RADIUS} />
      {thrown && <line class="path" x1={from.x} y1={from.y} x2={to.x} y2={to.y} />}
      {seats.map((seat) => (
        <g key={seat} class={`seat ${role(seat)}`} style={{ translate: shift(spot(seat, RADIUS)) }}>
          <circle r={size} stroke-width={Math.min(2, size / 5)} />
          {size > 6 && <text font-size={size * 1.15}>{seat}</text>}
        </g>
      ))}
      {counted.map((seat, index) => (
        <g
          key={seat}
          class="tally"
          style={{
            translate: shift(spot(seat, RADIUS + size + 14)),
            "--turn": index / counted.length,
          }}
        >
          {size > 8 && count < 1000 ? (
            <text>{count - counted.length + index + 1}</text>
          ) : (
            <circle r={2} />
          )}
        </g>
      ))}
      <text class="call">
        {left.length === 1 ? `${holder} wins` : thrown ? CALLS[thrown.outcome] : `${players} in`}
      </text>
      <circle
        class="ball"
        r={9}
        style={{ "--from": shift(from), "--to": shift(to), translate: shift(hands(holder)) }}
      />
    </svg>
  );
}

/** The last lap of the count, which ends at the target. */
function countedSeats(circle: number[], target: number, thrower: number, count: number): number[] {
  const others = circle.filter((seat) => seat !== thrower);
  const end = others.indexOf(target) + 1;
  return [...others.slice(end), ...others.slice(0, end)].slice(-count);
}
