import type { JSX } from "preact";
import type { Amounts as AmountsChart } from "../../report/parts/charts.js";

/** A bar for each amount, with its figures beside it and a line over its span. */
export function Amounts({ title, amounts }: AmountsChart): JSX.Element {
  return (
    <dl class="amounts" aria-label={title}>
      {amounts.map(({ label, text, note, bar, span: [from, to] }) => (
        <div key={label} style={{ "--filled": bar, "--from": from, "--to": to }}>
          <dt>{label}</dt>
          <dd>
            <i />
            <b>{text}</b> <span class="aside">{note}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
