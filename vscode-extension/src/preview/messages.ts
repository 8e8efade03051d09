// What the extension and the preview's page say to each other.

/** What the page stores, so that the preview can be restored after the window is reloaded. */
export interface PageState {
  readonly source: string;
  readonly view: string;
  readonly subject: string | undefined;
}

export type ToPage =
  | {
      readonly kind: "picture";
      readonly state: PageState;
      readonly views: readonly string[];
      readonly svg: string;
    }
  | { readonly kind: "failure"; readonly message: string };

export type FromPage =
  | { readonly kind: "export" }
  /** The page sends this when it has loaded, and whenever its size changes. */
  | { readonly kind: "size"; readonly width: number; readonly height: number }
  | { readonly kind: "view"; readonly view: string }
  | { readonly kind: "reveal"; readonly place: number };
