const SNIFF_BYTES = 4096;

/** What Windows-1252 puts at 0x80 to 0x9f. Some Node releases decode it as Latin-1, which has controls there. */
export const WINDOWS_1252_EXTRAS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** UTF-16 with a byte-order mark, or without one when every other byte is zero. */
export function utf16Encoding(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, SNIFF_BYTES);
  if (!head.includes(0)) return undefined;
  const zeroShare = (parity: number): number =>
    head.filter((byte, at) => byte === 0 && at % 2 === parity).length / (head.length / 2);
  const [even, odd] = [zeroShare(0), zeroShare(1)];
  if (odd > 0.6 && even < 0.05) return 'utf-16le';
  return even > 0.6 && odd < 0.05 ? 'utf-16be' : undefined;
}

export function decodeWindows1252(bytes: Uint8Array): string {
  return Buffer.from(bytes)
    .toString('latin1')
    .replace(/[\u0080-\u009f]/g, (control) => WINDOWS_1252_EXTRAS.charAt(control.charCodeAt(0) - 0x80));
}

function decodeBytes(bytes: Uint8Array): string | undefined {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  if (bytes.subarray(0, SNIFF_BYTES).includes(0)) return undefined;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

/** A file's text with `\n` line ends and no byte-order mark, or undefined if the file is binary. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = decodeBytes(bytes);
  return text?.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
