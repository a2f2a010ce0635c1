// The host serves the library under this name.
export * from "preact";
