import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';

const [WIDTH, HEIGHT] = [480, 864];
const HEADER = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F15:1 Ip A1:1 C420jpeg\nFRAME\n`;

/** Chromium's fake camera, playing a one-frame video that is overwritten in place. */
export class FakeCamera {
  constructor(file) {
    this.file = file;
    this.flags = [
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${file}`,
    ];
    this.#write(() => 128, 'w');
  }

  show(png) {
    const { width, height, data } = PNG.sync.read(png);
    this.#write((x, y) => (x < width && y < height ? data[(y * width + x) * 4 + 1] : 128));
  }

  /** Points the camera at another device's screen, once that shows a code. */
  async pointAt(page) {
    await page.getByRole('img', { name: 'QR code' }).waitFor();
    this.show(await page.screenshot());
  }

  lookAway() {
    this.#write(() => 128);
  }

  #write(brightness, flag = 'r+') {
    const frame = Buffer.alloc(WIDTH * HEIGHT * 1.5, 128);
    for (let y = 0; y < HEIGHT; y++)
      for (let x = 0; x < WIDTH; x++) frame[y * WIDTH + x] = brightness(x, y);
    writeFileSync(this.file, Buffer.concat([Buffer.from(HEADER), frame]), { flag });
  }
}
