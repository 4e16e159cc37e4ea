// Draws the result as a picture. Saving it works on plain HTTP; the share sheet needs HTTPS.
import "./copy.js";
import { $, element } from "./dom.js";

const SIZE = 1080;
const ONE_LINE = 12;
const box = $("#picture");
const { headline, footer, stamp, sides } = JSON.parse(box.dataset.result);
const canvas = element("canvas", { width: SIZE, height: SIZE });
const pen = canvas.getContext("2d");
const token = (name) => getComputedStyle(document.body).getPropertyValue(name);
const [serif, sans] = [token("--serif"), getComputedStyle(document.body).fontFamily];
const [felt, deep, card, ink, red, gold] = [
  "--felt",
  "--felt-deep",
  "--card",
  "--on-card",
  "--red",
  "--gold",
].map(token);

/** Shrinks the text until it fits. */
function write(text, x, y, { size, colour, width = SIZE - 160, align = "center", face = sans }) {
  pen.font = `700 ${size}px ${face}`;
  pen.font = `700 ${Math.min(size, (size * width) / pen.measureText(text).width)}px ${face}`;
  Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y);
}

function outline(x, y, width, height, radius) {
  pen.beginPath();
  if (pen.roundRect) pen.roundRect(x, y, width, height, radius);
  else pen.rect(x, y, width, height);
}

function drawTable() {
  const light = pen.createRadialGradient(SIZE / 2, SIZE / 2, 200, SIZE / 2, SIZE / 2, 800);
  light.addColorStop(0, felt);
  light.addColorStop(1, deep);
  pen.fillStyle = light;
  pen.fillRect(0, 0, SIZE, SIZE);
  Object.assign(pen, { strokeStyle: gold, lineWidth: 4 });
  outline(32, 32, SIZE - 64, SIZE - 64, 36);
  pen.stroke();
  write("♠\ufe0e ♥\ufe0e  Kanasta  ♦\ufe0e ♣\ufe0e", SIZE / 2, 120, {
    size: 50,
    colour: card,
    face: serif,
  });
  write(headline, SIZE / 2, 245, { size: 96, colour: gold, face: serif });
  write(footer, SIZE / 2, 985, { size: 38, colour: card });
}

function drawSide(side, index) {
  const pitch = 570 / sides.length;
  const height = pitch - 28;
  const middle = 360 + index * pitch + height / 2;
  pen.fillStyle = side.won ? gold : card;
  outline(90, middle - height / 2, 900, height, 28);
  pen.fill();
  const words = side.names.split(" ");
  const half = side.names.length > ONE_LINE ? Math.ceil(words.length / 2) : words.length;
  const lines = [words.slice(0, half).join(" "), words.slice(half).join(" ")].filter(Boolean);
  lines.forEach((line, row) => {
    const y = middle + (row - (lines.length - 1) / 2) * 52;
    write(line, 130, y, {
      size: lines.length > 1 ? 46 : 64,
      colour: ink,
      width: side.rubik ? 330 : 520,
      align: "left",
    });
  });
  write(side.total, 950, middle, { size: 120, colour: ink, width: 265, align: "right" });
  if (!side.rubik) return;
  pen.save();
  pen.translate(570, middle);
  pen.rotate(-0.2);
  Object.assign(pen, { strokeStyle: red, lineWidth: 7 });
  outline(-100, -36, 200, 72, 10);
  pen.stroke();
  write(stamp, 0, 3, { size: 56, colour: red, width: 175, face: serif });
  pen.restore();
}

drawTable();
sides.forEach(drawSide);
canvas.toBlob((picture) => {
  const download = $("a", box);
  const files = [new File([picture], download.download, { type: "image/png" })];
  download.href = $("img", box).src = URL.createObjectURL(picture);
  $("button", box).hidden = !navigator.canShare?.({ files });
  $("button", box).onclick = () => navigator.share({ files }).catch(() => {});
});
