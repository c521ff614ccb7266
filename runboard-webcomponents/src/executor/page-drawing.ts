const XHTML = 'http://www.w3.org/1999/xhtml';
const SVG = 'http://www.w3.org/2000/svg';
const UNDRAWN = new Set(['head', 'script', 'noscript', 'template', 'link', 'style']);
/** What XML takes as a name. The attributes of some frameworks, such as `@click`, are none. */
const XML_NAME = /^[a-z_][\w.-]*$/i;
/** An image has no time in which an animation could end. */
const STILL = '*, ::before, ::after { animation: none !important; }';

/**
 * A PNG of what is in view in a same-origin page. No page may photograph another, so the browser draws a copy of its
 * markup and styles as an SVG image, which can load nothing: no web fonts, CSS images or inner frames.
 */
export async function drawPage(page: Document): Promise<Blob> {
  const view = page.defaultView;
  if (!view) throw new Error('The page has been closed.');
  const { innerWidth: width, innerHeight: height, scrollX, scrollY } = view;
  const scrolled = `html { position: relative; left: ${-scrollX}px; top: ${-scrollY}px; }`;
  const rules = [...page.styleSheets, ...page.adoptedStyleSheets].map(rulesOf).join('\n');
  const svg =
    `<svg xmlns="${SVG}" width="${width}" height="${height}"><foreignObject width="100%" height="100%">` +
    `<style xmlns="${XHTML}">${escaped(`${rules}\n${scrolled}\n${STILL}`)}</style>` +
    `${markupOf(page.documentElement)}</foreignObject></svg>`;
  const grounds = [page.body, page.documentElement].map((each) => view.getComputedStyle(each).backgroundColor);

  const image = await loaded(`data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser has no canvas to draw on.');
  for (const colour of ['#fff', ...grounds]) {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, width, height);
  }
  pen.drawImage(image, 0, 0);
  // Not toBlob, which waits for idle time that a background tab hardly gets.
  const bytes = atob(canvas.toDataURL('image/png').split(',')[1] ?? '');
  return new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]);
}

function loaded(address: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () =>
      reject(new Error('The browser did not draw the page. A Content Security Policy must allow img-src data:.'));
    image.src = address;
  });
}

function rulesOf(sheet: CSSStyleSheet | null): string {
  if (!sheet || sheet.disabled) return '';
  try {
    const rules = [...sheet.cssRules]
      .map((rule) => ('styleSheet' in rule ? rulesOf(rule.styleSheet as CSSStyleSheet | null) : rule.cssText))
      .join('\n');
    return sheet.media.length > 0 ? `@media ${sheet.media.mediaText} { ${rules} }` : rules;
  } catch {
    // A sheet from another origin keeps its rules to itself.
    return '';
  }
}

function markupOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return escaped(node.nodeValue ?? '');
  if (node.nodeType !== Node.ELEMENT_NODE) return '';
  const element = node as Element;
  const { localName } = element;
  if (UNDRAWN.has(localName)) return '';
  const tag = localName === 'canvas' ? 'img' : XML_NAME.test(localName) ? localName : 'span';
  const own = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  const attributes = Object.entries({ ...own, ...stateOf(element), xmlns: element.namespaceURI ?? XHTML })
    .filter(([name, value]) => XML_NAME.test(name) && typeof value === 'string')
    .map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const content =
    localName === 'textarea'
      ? escaped((element as HTMLTextAreaElement).value)
      : [...element.childNodes].map(markupOf).join('');
  return `<${tag}${attributes.join('')}>${content}</${tag}>`;
}

/** What the reader sees of an element that its attributes do not say. Undefined takes an attribute away. */
function stateOf(element: Element): Record<string, string | undefined> {
  switch (element.localName) {
    case 'input': {
      const { value, checked } = element as HTMLInputElement;
      return { value, checked: checked ? '' : undefined };
    }
    case 'option':
      return { selected: (element as HTMLOptionElement).selected ? '' : undefined };
    case 'img':
    case 'canvas':
      return { src: pixelsOf(element as HTMLImageElement | HTMLCanvasElement), srcset: undefined, loading: undefined };
    default:
      return {};
  }
}

function pixelsOf(picture: HTMLImageElement | HTMLCanvasElement): string | undefined {
  const { width, height } = picture;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  try {
    canvas.getContext('2d')?.drawImage(picture, 0, 0, width, height);
    return canvas.toDataURL();
  } catch {
    // It is broken, or from another origin.
    return undefined;
  }
}

/** XML has no room for control characters or for half of a surrogate pair. */
function escaped(text: string): string {
  return text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replace(/[&<>"]/g, (special) => `&#${special.charCodeAt(0)};`);
}
