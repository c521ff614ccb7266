/** The media type of an attached file that may be shown. Any other kind of file could hold a script. */
export function pictureType(file: string): string | undefined {
  const [, ending] = /\.(png|jpe?g|gif|webp)$/.exec(file) ?? [];
  return ending && `image/${ending.replace('jpg', 'jpeg')}`;
}
