/** Part of a request, a reply or a schema. */
type Json = any;

/** What `h` takes as content. Strings become text nodes, and the falsy values but 0 are left out. */
type Content = Node | string | number | boolean | null | undefined | Content[];

/** Something that a picker offers. */
interface Choice {
  value: string;
  label: string;
}

/** Choices for a field. An `open` picker takes other text too. */
interface Picker {
  choices: Choice[] | Promise<Choice[]>;
  open?: boolean;
}

/** Finds the picker for a field, by its name and the names of the fields around it. */
type Pickers = (name: string, schema: Json, parents: string[]) => Picker | undefined;

/** The part of a form that edits one value. */
interface Control {
  element: HTMLElement;
  /** Undefined when it is left empty. */
  read(): Json;
  /** The control for a field or an index inside it. */
  child?(step: string): Control | undefined;
}

/** A seat whose token this browser holds. */
interface Key {
  sessionId: string;
  token: string;
  table?: string;
  seat?: string;
  system?: string;
}

/** What a system puts on the table. The shell draws all else. */
interface Board {
  company: HTMLElement;
  /** Above and below the open decisions. */
  above: Content;
  below: Content;
  update(): void;
  /** Pictures of the cards that an event showed. */
  cardsOf?(event: Json): Content;
  /** A picture for an option's card. */
  picture?(card: Json): Content;
  /** Whether the board itself offers this option, as a card in hand. */
  offers?(pending: Json, option: Json): boolean;
}
