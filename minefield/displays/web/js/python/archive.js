// Open a zip that `solid` made, in minefield/site/packaging/archives.py.
import { unzipSync } from "fflate";

const GZIP_HEADER = new Uint8Array([31, 139, 8, 0, 0, 0, 0, 0, 0, 0]);
// Places in a zip's first header.
const [CRC, PACKED_SIZE, SIZE, NAME_LENGTH, EXTRA_LENGTH, NAME] = [
  14, 18, 22, 26, 28, 30,
];

/**
 * Return the plain zip that is inside, with its checksum. It rejects if that is wrong.
 * @param {ArrayBuffer} data
 */
export async function unwrapped(data) {
  const header = new DataView(data);
  const start =
    NAME + header.getUint16(NAME_LENGTH, true) + header.getUint16(EXTRA_LENGTH, true);
  // The same bytes, framed as gzip, which every browser can inflate and verify.
  const parts = [
    GZIP_HEADER,
    new Uint8Array(data, start, header.getUint32(PACKED_SIZE, true)),
    new Uint8Array(data, CRC, 4),
    new Uint8Array(data, SIZE, 4),
  ];
  const packed = new ReadableStream({
    start(controller) {
      for (const part of parts) controller.enqueue(part);
      controller.close();
    },
  });
  const inflated = packed.pipeThrough(new DecompressionStream("gzip"));
  const zip = await new Response(inflated).arrayBuffer();
  return { zip, crc: header.getUint32(CRC, true) };
}

/** @param {ArrayBuffer} zip */
export const filesIn = (zip) => unzipSync(new Uint8Array(zip));

/**
 * Free a large buffer now, where the browser can: an idle worker collects no garbage.
 * @param {ArrayBuffer} buffer
 * @returns {ArrayBuffer} an empty one
 */
export const release = (buffer) => Object(buffer).transfer?.(0) ?? new ArrayBuffer(0);
