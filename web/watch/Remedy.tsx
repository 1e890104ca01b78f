// A bug's faulty line, the right one, and how to mend it.
import type { JSX } from "preact";
import { catalog } from "../engine/engine";

export function Remedy({ name, labels }: { name: string; labels: Record<"faultyLine" | "rightLine" | "mend", string> }): JSX.Element {
  const bug = catalog().bugs.find((own) => own.name === name);
  return (
    <dl class="rows remedy">
      <dt class="soft">{labels.faultyLine}</dt>
      <dd><del class="bad">{bug?.faultyLine}</del></dd>
      <dt class="soft">{labels.rightLine}</dt>
      <dd><ins class="good">{bug?.rightLine}</ins></dd>
      <dt class="soft">{labels.mend}</dt>
      <dd class="capital">{bug?.mend}</dd>
    </dl>
  );
}
