// Declares the only globals that the engine takes from its platform. Node and browsers both have them.

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean });
  readonly encoding: string;
  decode(bytes?: Uint8Array, options?: { stream?: boolean }): string;
}
declare class TextEncoder {
  encode(text: string): Uint8Array;
}
declare function atob(base64: string): string;
declare function btoa(binary: string): string;
interface ImportMeta {
  url: string;
}
