import type { JSX } from "preact";
import type { Review } from "../../../analysis/fight/review.js";
import { grouped } from "../../../core/text.js";
import { accountOf, showCost, slipsIn, tellSlips, tellSubject } from "../../../report/by-hand.js";
import { Table } from "../../parts/table.js";
import { Sided } from "./shared.js";

/** What each pick cost, and how much was luck. */
export function ReviewPanel(props: { review: Review; sides: readonly string[] }): JSX.Element {
  const { review, sides } = props;
  const slips = slipsIn(review);
  return (
    <>
      <h2>Review</h2>
      <Table
        label="From the start to the result"
        rows={accountOf(review, sides)}
        columns={[
          { heading: "From start to result", text: true, cell: ({ label }) => label },
          { heading: "Score", cell: ({ figure }) => <b>{figure}</b> },
        ]}
      />
      <p>{tellSlips(review)}</p>
      {slips.length > 0 && (
        <Table
          label="The picks that cost something"
          rows={slips}
          columns={[
            { heading: "Round", cell: ({ round }) => grouped(round) },
            {
              heading: "Choice",
              text: true,
              cell: (slip) => (
                <>
                  <Sided side={slip.side}>{slip.fighter}:</Sided> {tellSubject(slip)}
                </>
              ),
            },
            { heading: "Picked", text: true, cell: ({ pick }) => pick },
            { heading: "Best", text: true, cell: ({ best }) => best },
            { heading: "Cost", cell: ({ cost }) => showCost(cost) },
          ]}
        />
      )}
    </>
  );
}
