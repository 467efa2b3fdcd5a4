const PICTURE = /\.(png|jpe?g|gif|webp|avif|bmp|svg)$/i;

/** The media type of a file that a browser shows as an image, such as `image/png`. Undefined for any other file. */
export function pictureType(path: string): string | undefined {
  const extension = PICTURE.exec(path)?.[1]?.toLowerCase();
  return extension && `image/${extension.replace("jpg", "jpeg").replace("svg", "svg+xml")}`;
}
