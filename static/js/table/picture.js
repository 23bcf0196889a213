// The standings and the sheet as a PNG. The phone's own fonts draw it, so any script is legible.
// Players go down and rounds across, in blocks, so that it is as narrow for twelve as for two.

const WIDTH = 1080;
const MARGIN = 48;
const NAME = 330; // the width of the sheet's first column
const ACROSS = 7; // rounds in a block
const MOST_HEIGHT = 15000; // an iPhone refuses a canvas of more than 16 million pixels
const INK = {
  paper: "#f7f3ea",
  band: "#ebe5d6",
  felt: "#134632",
  text: "#1b211e",
  muted: "#515a55",
  gold: "#e5a92b",
  white: "#fff",
};

/** Resolves to { src, file }. `order` is the seats, best first. */
export async function picture(game, { title, day, order }) {
  const across = Math.max(1, Math.ceil(game.past.length / Math.ceil(game.past.length / ACROSS)) || 1);
  const blocks = Array.from({ length: Math.ceil(game.past.length / across) }, (_, n) =>
    game.past.slice(n * across, (n + 1) * across),
  );
  const [top, standing, line] = [230, 84, 56];
  const height = top + order.length * standing + blocks.length * (order.length + 1.5) * line + MARGIN;
  const scale = Math.min(1, MOST_HEIGHT / height);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH * scale,
    height: height * scale,
  });
  const pen = canvas.getContext("2d");
  pen.scale(scale, scale);
  pen.textBaseline = "middle";

  function band(y, tall, colour) {
    pen.fillStyle = colour;
    pen.fillRect(0, y, WIDTH, tall);
  }

  /** Text that is too wide gets smaller, and then narrower, but loses no letter. */
  function write(text, x, y, most, size, { colour = INK.text, align = "left", weight = 400 } = {}) {
    const font = (px) => `${weight} ${px}px system-ui, sans-serif`;
    pen.font = font(size);
    pen.font = font(Math.max(size * 0.7, Math.min(size, (size * most) / pen.measureText(text).width)));
    Object.assign(pen, { fillStyle: colour, textAlign: align }).fillText(text, x, y, most);
  }

  band(0, height, INK.paper);
  band(0, top - 20, INK.felt);
  const date = new Date(`${day}T12:00`).toLocaleDateString("en-GB", { dateStyle: "long" });
  write(title, WIDTH / 2, 85, WIDTH - 2 * MARGIN, 76, { colour: INK.white, align: "center", weight: 700 });
  write(`${game.rules.name} · ${date}`, WIDTH / 2, 160, WIDTH - 2 * MARGIN, 38, {
    colour: INK.gold,
    align: "center",
  });

  let y = top;
  for (const seat of order) {
    const place = game.standings[seat]?.place;
    if (place === 1) band(y + 4, standing - 8, INK.gold);
    write(place ?? "left", MARGIN, y + standing / 2, 70, 44);
    write(game.names[seat], MARGIN + 90, y + standing / 2, 680, 52, { weight: 700 });
    write(game.totals[seat], WIDTH - MARGIN, y + standing / 2, 190, 56, { align: "right", weight: 700 });
    y += standing;
  }

  const cell = (WIDTH - 2 * MARGIN - NAME) / across;
  function row(name, texts, style) {
    write(name, MARGIN, y + line / 2, NAME - 10, 34, style);
    texts.forEach((text, n) =>
      write(text, MARGIN + NAME + (n + 1) * cell, y + line / 2, cell - 12, 34, { ...style, align: "right" }),
    );
    y += line;
  }
  for (const rounds of blocks) {
    y += line / 2;
    row(
      "Round",
      rounds.map((round) => round.number),
      { colour: INK.muted, weight: 700 },
    );
    order.forEach((seat, index) => {
      if (index % 2 === 0) band(y, line, INK.band);
      row(
        game.names[seat],
        rounds.map((round) =>
          seat === round.out && !round.scores[seat] ? "out" : (round.scores[seat] ?? "–"),
        ),
      );
    });
  }

  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  return { src: canvas.toDataURL(), file: new File([blob], `scores-${day}.png`, { type: "image/png" }) };
}
