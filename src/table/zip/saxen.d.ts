// The part of saxen that we use. It ships no types.
declare module "saxen" {
  export class Parser {
    on(
      event: "openTag",
      listener: (tag: string, attributes: () => Record<string, string>) => void,
    ): void;
    on(event: "closeTag" | "text" | "cdata", listener: (text: string) => void): void;
    on(event: "error", listener: () => void): void;
    write(xml: string): void;
    end(): void;
  }
}
