// What the extension and the preview's page say to each other.

export type ToPage =
  | {
      readonly kind: "picture";
      readonly source: string;
      readonly view: string;
      readonly views: readonly string[];
      readonly svg: string;
    }
  | { readonly kind: "failure"; readonly message: string };

export type FromPage =
  | { readonly kind: "ready" | "export" }
  | { readonly kind: "view"; readonly view: string }
  | { readonly kind: "reveal"; readonly place: number };
