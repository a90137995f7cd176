/** A picture file's pixels, as the browser decodes them. */

const MOST_PIXELS = 64e6;
/** The engine would shrink a larger picture itself. */
const KEPT_PIXELS = 4e6;

export const isPicture = ({ type, name }: File): boolean =>
  (type.startsWith("image/") && !type.includes("svg")) || /\.hei[cf]$/i.test(name);

export async function pixelsOf(file: File): Promise<ImageData> {
  const bitmap = await createImageBitmap(file).catch(() => {
    const isHeic = /hei[cf]$/i.test(file.type || file.name);
    throw new Error(
      isHeic
        ? "this browser cannot read a HEIC picture; save it as JPEG or PNG"
        : "this picture is damaged, or too large for this browser",
    );
  });
  try {
    const count = bitmap.width * bitmap.height;
    if (count > MOST_PIXELS)
      throw new Error(
        `this picture has ${bitmap.width}x${bitmap.height} pixels, and the limit is ${MOST_PIXELS / 1e6} million`,
      );
    const shrinkage = Math.ceil(Math.sqrt(count / KEPT_PIXELS));
    const [width, height] = [Math.ceil(bitmap.width / shrinkage), Math.ceil(bitmap.height / shrinkage)];
    const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", {
      willReadFrequently: true,
    }) as CanvasRenderingContext2D;
    context.imageSmoothingQuality = "high";
    context.drawImage(bitmap, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  } finally {
    bitmap.close();
  }
}

export function paint(canvas: HTMLCanvasElement, pixels: ImageData): void {
  Object.assign(canvas, { width: pixels.width, height: pixels.height }).getContext("2d")?.putImageData(pixels, 0, 0);
}
