const SCALE = 2;
const PADDING = 20;
const TITLE_HEIGHT = 32;
/** An image has no style sheet, so each shape takes these with it. */
const PAINT = ['fill', 'stroke', 'font-family', 'font-size'];

async function pictureOf(svg: SVGSVGElement): Promise<HTMLImageElement> {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const shapes = copy.querySelectorAll<SVGElement>('*');
  for (const [index, original] of svg.querySelectorAll('*').entries()) {
    const style = getComputedStyle(original);
    for (const name of PAINT) shapes[index]?.style.setProperty(name, style.getPropertyValue(name));
  }
  copy.querySelector('.recharts-tooltip-cursor')?.remove();
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

function fitted(text: string, width: number, context: CanvasRenderingContext2D): string {
  const share = width / context.measureText(text).width;
  return share > 0.99 ? text : `${text.slice(0, text.length * share - 2)}…`;
}

/** Draws the plot, and the legend's marks and names, each where it stands on the screen. */
async function draw(figure: Element, context: CanvasRenderingContext2D): Promise<void> {
  const origin = figure.getBoundingClientRect();
  for (const element of figure.querySelectorAll('svg, .chart-legend .chart-swatch, .chart-legend bdi')) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [left - origin.left, top - origin.top];
    const style = getComputedStyle(element);
    if (element instanceof SVGSVGElement) {
      context.drawImage(await pictureOf(element), x, y, width, height);
    } else if (element.textContent) {
      context.fillStyle = style.color;
      context.font = `${style.fontSize} ${style.fontFamily}`;
      context.fillText(fitted(element.textContent, width, context), x, y + height / 2, width);
    } else {
      context.fillStyle = style.backgroundColor;
      context.fillRect(x, y, width, height);
    }
  }
}

/** Saves a chart as it looks now, under its title, as a PNG file. */
export async function saveImage(figure: Element, title: string): Promise<void> {
  const { width, height } = figure.getBoundingClientRect();
  const canvas = document.createElement('canvas');
  canvas.width = (width + 2 * PADDING) * SCALE;
  canvas.height = (height + TITLE_HEIGHT + 2 * PADDING) * SCALE;
  const context = canvas.getContext('2d')!;
  const page = getComputedStyle(document.body);
  context.fillStyle = page.backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(SCALE, SCALE);
  context.textBaseline = 'middle';
  context.fillStyle = page.color;
  context.font = `600 15px ${page.fontFamily}`;
  context.fillText(fitted(title, width, context), PADDING, PADDING + TITLE_HEIGHT / 4, width);
  context.translate(PADDING, PADDING + TITLE_HEIGHT);
  await draw(figure, context);

  const link = document.createElement('a');
  link.href = canvas.toDataURL('image/png');
  link.download = `${title.slice(0, 80)}.png`;
  link.click();
}
