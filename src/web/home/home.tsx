import { ArrowRight } from "lucide";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { narrate } from "../../report/fight/replay.js";
import { playArena } from "../jobs/arena-job.js";
import { Icon } from "../parts/button.js";
import { Transport, usePlayback } from "../replay/playback.js";
import { Teams } from "../replay/teams.js";
import type { View } from "../saved/content.js";
import { SAMPLES } from "../saved/samples.js";
import { VIEWS } from "../saved/views.js";
import type { Workspace } from "../saved/workspace.js";
import { Gallery } from "./gallery.js";
import { POSTERS } from "./posters.js";

const TURN_TIME = 1100;

export function Home({ workspace }: { workspace: Workspace }): JSX.Element {
  return (
    <>
      <div class="hero">
        <hgroup>
          <h1>
            <span class="side-1">Who</span> <span class="side-2">wins?</span>
          </h1>
          <p>
            Three classic games to play, and a lab that gives exact odds for any turn-based battle
            that you can write down.
          </p>
        </hgroup>
        <Exhibition />
      </div>
      <ul class="bill">
        {Object.entries(VIEWS).map(([view, { title, pitch }]) => (
          <li key={view}>
            <a class="card" href={`#${view}`}>
              <div class="poster">{POSTERS[view as View]}</div>
              <h2>
                {title} <Icon icon={ArrowRight} />
              </h2>
              <p>{pitch}</p>
            </a>
          </li>
        ))}
      </ul>
      <section class="stack">
        <hgroup>
          <h2>Gallery</h2>
          <p class="aside">Open the game that is nearest to your own in the lab, and change it.</p>
        </hgroup>
        <Gallery workspace={workspace} returnTo={history.state?.card} onStart={openLab} />
      </section>
    </>
  );
}

/** Back then returns to the card that was pressed. */
function openLab(card: string): void {
  history.replaceState({ card }, "");
  location.assign("#lab");
}

/** A real duel, which starts by itself unless the browser asks for less motion. */
function Exhibition(): JSX.Element {
  const result = useMemo(() => playArena(SAMPLES.arena.content), []);
  const replay = useMemo(() => narrate(result), [result]);
  const playback = usePlayback(replay, replay.steps.length, TURN_TIME);
  useEffect(() => {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
      playback.toggle();
    }
  }, []);
  const { at, length } = playback;
  const blow = replay.steps[at - 1]?.sentences.find(({ kind }) => kind === "harm")?.text;
  return (
    <section class="card replay" aria-label="A duel in the Arena">
      <Teams result={result} replay={replay} at={at} />
      <p class="caption">{at === length ? replay.verdict : (blow ?? "Press play to find out.")}</p>
      <Transport playback={playback} unit="turn" />
    </section>
  );
}
