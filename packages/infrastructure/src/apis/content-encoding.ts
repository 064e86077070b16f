import { brotliDecompressSync, gunzipSync, inflateRawSync, inflateSync } from 'node:zlib';

const MOST_LAYERS = 2;

/** Undoes a reply's `Content-Encoding`. Throws a RangeError if the result would pass `maxBytes`. */
export function decompressed(bytes: Buffer, header: unknown, maxBytes: number): Buffer {
  if (header === undefined || bytes.length === 0) return bytes;
  const options = { maxOutputLength: maxBytes };
  // Some servers put a charset in this header, so a word that names no compression is passed over.
  const layers =
    [header]
      .flat()
      .join()
      .toLowerCase()
      .match(/gzip|deflate|\bbr\b|zstd/g) ?? [];
  if (layers.length > MOST_LAYERS) throw new Error('The reply is compressed too many times.');
  return [...layers].reduceRight((data, layer) => {
    if (layer === 'gzip') return gunzipSync(data, options);
    if (layer === 'br') return brotliDecompressSync(data, options);
    if (layer === 'zstd') throw new Error('The reply is compressed with zstd.');
    const hasZlibHeader = ((data[0] ?? 0) & 0x0f) === 8;
    return (hasZlibHeader ? inflateSync : inflateRawSync)(data, options);
  }, bytes);
}
