// Decodes Sun audio (`.au`) files. The original programs' sounds have this format, and browsers cannot read it.

const SIGNATURE = 0x2e736e64;
const HEADER_BYTES = 24;

/** Decodes a G.711 mu-law byte to a sample between -1 and 1. */
function muLaw(code: number): number {
  const bits = ~code & 0xff;
  const size = ((((bits & 15) << 3) + 132) << ((bits >> 4) & 7)) - 132;
  return (bits & 128 ? -size : size) / 2 ** 15;
}

/** For each encoding number, the size of a sample in bytes and a function that reads one. */
const ENCODINGS: Readonly<Record<number, [number, (data: DataView, at: number) => number] | undefined>> = {
  1: [1, (data, at) => muLaw(data.getUint8(at))],
  2: [1, (data, at) => data.getInt8(at) / 2 ** 7],
  3: [2, (data, at) => data.getInt16(at) / 2 ** 15],
};

/** Returns the file's first channel, or `undefined` if the file has another format or holds no sound. */
export function readSunAudio(
  file: ArrayBuffer,
): { samples: Float32Array<ArrayBuffer>; sampleRate: number } | undefined {
  const data = new DataView(file);
  if (file.byteLength < HEADER_BYTES || data.getUint32(0) !== SIGNATURE) return undefined;
  const [start, size, encoding, sampleRate, channels] = [4, 8, 12, 16, 20].map((at) => data.getUint32(at));
  const [bytes, read] = ENCODINGS[encoding] ?? [];
  if (!bytes || !read || channels === 0) return undefined;
  const length = Math.floor(Math.min(size, file.byteLength - start) / (bytes * channels));
  const samples = Float32Array.from({ length }, (_, index) => read(data, start + index * bytes * channels));
  return length > 0 ? { samples, sampleRate } : undefined;
}
