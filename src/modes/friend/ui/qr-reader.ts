import { BarcodeDetector, prepareZXingModule } from 'barcode-detector/ponyfill';
import wasm from 'zxing-wasm/reader/zxing_reader.wasm?url';

// By default the reader would fetch its WebAssembly from a CDN.
prepareZXingModule({ overrides: { locateFile: () => wasm } });

const detector = new BarcodeDetector({ formats: ['qr_code'] });

/** The text of each QR code in a frame or a file. One that is not a picture has none. */
export async function readQrCodes(source: HTMLVideoElement | Blob): Promise<string[]> {
  const found = await detector.detect(source).catch(() => []);
  return found.map(({ rawValue }) => rawValue);
}
