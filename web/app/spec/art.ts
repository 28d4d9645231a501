/** Converts pictures, and makes them fit a side of the cover. This needs a browser. */

import type { Path, Project } from "../types";
import { extensionOf, freeName } from "./files";
import { setAside, valueAt, withFiles, withValue } from "./project";

const JPEG_QUALITY = 0.92;

/** Returns a picture that cannot be read with a width of 0. */
export async function decoded(name: string, bytes: BlobPart): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(
    new Blob([bytes], { type: extensionOf(name) === "svg" ? "image/svg+xml" : "" }),
  );
  await image.decode().catch(() => {});
  URL.revokeObjectURL(image.src);
  return image;
}

/** Scales the art until it covers the side, and cuts off what hangs over. The original is set aside. */
export async function withFittedArt(
  project: Project,
  path: Path,
  [width, height]: [number, number],
): Promise<Project> {
  const name = String(valueAt(project, path));
  const image = await decoded(name, project.files[name] as BlobPart);
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d");
  if (!pen || image.naturalWidth === 0) return project;
  const scale = Math.max(width / image.naturalWidth, height / image.naturalHeight);
  const [across, down] = [scale * image.naturalWidth, scale * image.naturalHeight];
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, (width - across) / 2, (height - down) / 2, across, down);
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: JPEG_QUALITY });
  const fitted = freeName(project, `${path.at(-1)}-fitted`, ".jpg");
  const bytes = new Uint8Array(await jpeg.arrayBuffer());
  return withValue(setAside(withFiles(project, { [fitted]: bytes }), path), path, fitted);
}

/** The library reads no such pictures, but browsers do. */
export const CONVERTED_KINDS = ["webp", "avif", "gif", "bmp"];

/** Returns a picture of one of those kinds as a PNG, and any other file as it is. */
export async function asReadable(file: File): Promise<File> {
  if (!CONVERTED_KINDS.includes(extensionOf(file.name))) return file;
  const image = await decoded(file.name, file);
  if (image.naturalWidth === 0) return file;
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new File([await canvas.convertToBlob()], file.name.replace(/\w+$/, "png"));
}
