/** One line of a list that leads somewhere. A list is described once in these, and the screen and plain mode both show it. */
export interface Row<Destination> {
  readonly label: string;
  /** What the row is, where its label does not say. The screen leaves it out when there is no room. */
  readonly about?: string | undefined;
  /** How it stands, in several wordings with the fullest first. The screen shows the first that fits. */
  readonly status: readonly string[];
  readonly isDone?: boolean | undefined;
  /** Plain data. Each mode has its own way to go there. */
  readonly leadsTo: Destination;
}

/** A row as one line of plain mode, such as "Five boxes, Shut the Box: waiting". */
export function speakRow({ label, about, status }: Row<unknown>): string {
  const name = about ? `${label}, ${about}` : label;
  const [fullest] = status;
  // A screen reader says nothing useful for the dot that the screen puts between two facts.
  return fullest ? `${name}: ${fullest.replaceAll(' ·', ',')}` : name;
}
